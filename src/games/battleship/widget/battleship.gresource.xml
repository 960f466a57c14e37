<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/games/skirmish/battleship">
    <file>pass-device-page.ui</file>
    <file>field.ui</file>
    <file>fleet-editor.ui</file>
    <file>review-page.ui</file>
    <file>style.css</file>
    <file alias="armada-field.ui">../armada/widget/field.ui</file>
  </gresource>
</gresources>
