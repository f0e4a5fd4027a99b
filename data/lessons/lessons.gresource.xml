<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro/lessons">
    <file>01-first-steps.xml</file>
    <file>02-counting.xml</file>
    <file>03-eating.xml</file>
    <file>04-winning.xml</file>
    <file>05-thinking.xml</file>
    <file>06-even-game.xml</file>
    <file>07-traditional.xml</file>
    <file>08-tsoro.xml</file>
    <file>09-fuva.xml</file>
    <file>10-secret.xml</file>
  </gresource>
</gresources>
