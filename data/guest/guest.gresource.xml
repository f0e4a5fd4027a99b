<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro/guest">
    <file>index.html</file>
    <file alias="icon.svg">../icons/app.svg</file>
  </gresource>
</gresources>
