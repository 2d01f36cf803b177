<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-battlesheet-session">
    <comment>Battlesheet session</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="battlesheet"/>
    <glob pattern="*.battlesheet"/>
  </mime-type>
  <mime-type type="application/x-battlesheet-scenario">
    <comment>Battlesheet scenario</comment>
    <sub-class-of type="application/json"/>
    <icon name="battlesheet"/>
    <glob pattern="*.scenario.json" weight="60"/>
  </mime-type>
</mime-info>
