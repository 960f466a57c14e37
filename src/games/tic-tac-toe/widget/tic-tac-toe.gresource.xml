<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/skirmish/tic-tac-toe">
    <file>field.ui</file>
    <file>form.ui</file>
    <file>style.css</file>
    <file alias="ultimate-field.ui">../ultimate/widget/field.ui</file>
  </gresource>
</gresources>
