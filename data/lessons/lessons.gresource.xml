<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro/lessons">
    <file>01-board.xml</file>
    <file>02-sowing.xml</file>
    <file>03-relays.xml</file>
    <file>04-eating.xml</file>
    <file>05-winning.xml</file>
    <file>06-thinking.xml</file>
    <file>07-first-game.xml</file>
    <file>08-traditional.xml</file>
    <file>09-tsoro.xml</file>
  </gresource>
</gresources>
