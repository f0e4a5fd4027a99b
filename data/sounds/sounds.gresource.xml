<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/igisoro/sounds">
    <file>capture.wav</file>
    <file>drop.wav</file>
    <file>game-over.wav</file>
    <file>lift.wav</file>
    <file>low-time.wav</file>
    <file>refusal.wav</file>
    <file>right.wav</file>
    <file>win.wav</file>
    <file>wrong.wav</file>
  </gresource>
</gresources>
