<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro/puzzles">
    <file compressed="true">standard.tsv</file>
    <file compressed="true">traditional.tsv</file>
  </gresource>
</gresources>
