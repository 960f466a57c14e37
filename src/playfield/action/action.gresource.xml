<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/skirmish/action">
    <file>action-field.ui</file>
    <file>action.css</file>
    <file>notices.ui</file>
    <file>pause-card.ui</file>
    <file>status-bar.ui</file>
  </gresource>
</gresources>
