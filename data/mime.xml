<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-skirmish-replay">
    <comment>Skirmish replay</comment>
    <generic-icon name="video-x-generic"/>
    <glob pattern="*.skirmish"/>
    <magic>
      <match type="string" offset="0" value="skirmish-replay "/>
    </magic>
  </mime-type>
</mime-info>
