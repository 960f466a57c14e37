<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/games/skirmish/voyage">
    <file>objective-panel.ui</file>
    <file>port-panel.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
