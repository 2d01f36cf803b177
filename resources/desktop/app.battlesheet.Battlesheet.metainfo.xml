<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.battlesheet.Battlesheet</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Battlesheet</name>
  <summary>A battle sheet for tabletop miniature wargames</summary>
  <description>
    <p>
      Battlesheet tracks damage during a game, prints unit data sheets and reviews past sessions. It plays pyramid
      data sheets, artillery by average dice less range, and percentage losses at one figure to one man. It also keeps
      the sheets for games of hit tracks and markers. Players can join from their phones.
    </p>
    <p>Every result shows its sum, real dice are as welcome as the program's, and there is nothing to save.</p>
  </description>
  <launchable type="desktop-id">battlesheet.desktop</launchable>
  <provides>
    <binary>battlesheet</binary>
    <binary>battlesheet-cli</binary>
    <mediatype>application/x-battlesheet-session</mediatype>
    <mediatype>application/x-battlesheet-scenario</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2026-12-29"/>
    <release version="2.0.0" date="2026-12-26"/>
  </releases>
</component>
