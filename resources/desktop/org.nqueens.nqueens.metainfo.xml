<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.nqueens.nqueens</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>N-Queens</name>
  <summary>Watch backtracking step by step, and teach with it</summary>
  <description>
    <p>
      This program animates the backtracking search for the N-Queens puzzle, forwards and back,
      beside its search tree and its code. It also makes slides and worksheets, and marks answers.
    </p>
  </description>
  <launchable type="desktop-id">org.nqueens.nqueens.desktop</launchable>
  <provides>
    <binary>nqueens</binary>
    <mediatype>application/x-nqueens</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
