<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/skirmish/tank-wars">
    <file>bay.ui</file>
    <file>picker.ui</file>
  </gresource>
</gresources>
