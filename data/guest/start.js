// SPDX-License-Identifier: GPL-3.0-or-later
// Starts the page, or says that the browser is too old. It is ES3, so that any browser can read it.

(function () {
  var main = document.getElementsByTagName("main")[0];
  var script = document.createElement("script");

  function refuse() {
    // The first screen takes this class away.
    main.className = main.className.replace("starting", "too-old");
  }

  main.className += " starting";
  // It came with Chrome 71, iOS 12.2 and Firefox 65.
  if (!window.globalThis) return refuse();

  // Firefox 65 and 66 cannot read import().
  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) refuse();
  });
  script.type = "module";
  script.src = "guest/main.js";
  document.body.appendChild(script);
})();
