<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro/lessons">
    <file>01-board.xml</file>
  </gresource>
</gresources>
