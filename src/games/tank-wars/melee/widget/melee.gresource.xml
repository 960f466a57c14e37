<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/skirmish/tank-wars/melee">
    <file>chooser.ui</file>
    <file>briefing.ui</file>
  </gresource>
</gresources>
