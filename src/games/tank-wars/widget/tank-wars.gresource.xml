<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/skirmish/tank-wars">
    <file>chooser.ui</file>
    <file>chooser-page.ui</file>
  </gresource>
</gresources>
