<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro/guest">
    <file>index.html</file>
    <file alias="icon.svg" preprocess="xml-stripblanks">../icons/app.svg</file>
    <file>board.css</file>
    <file>page.css</file>
    <file>address.js</file>
    <file>api.js</file>
    <file>board.js</file>
    <file>dom.js</file>
    <file>events.js</file>
    <file>frame.js</file>
    <file>game-menu.js</file>
    <file>game-screen.js</file>
    <file>heap.js</file>
    <file>home-screen.js</file>
    <file>join-screen.js</file>
    <file>language.js</file>
    <file>main.js</file>
    <file>position.js</file>
    <file>prompt.js</file>
    <file>rules.js</file>
    <file>rw.js</file>
    <file>session.js</file>
    <file>sowing.js</file>
    <file>storage.js</file>
    <file>table.js</file>
    <file>tickets.js</file>
    <file>waiting-screen.js</file>
    <file>wood.js</file>
    <file>words.js</file>
  </gresource>
</gresources>
