<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must look like a reversed domain, and the project has no domain. -->
  <id>local.recursion_lab.RecursionLab</id>
  <name>Recursion Lab</name>
  <summary>Teach and learn recursion, step by step</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Step forwards and back through the Towers of Hanoi, a fractal line, a maze search or your own C, C++, Python or Java,
      with the code, the call stack and the call tree always in step with the picture.
    </p>
    <p>Present with a clicker, practise with questions made from the run, and export slides, films and worksheets.</p>
  </description>
  <launchable type="desktop-id">recursion-lab.desktop</launchable>
  <provides>
    <binary>recursion-lab</binary>
    <mediatype>application/x-recursion-lab-lecture</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-01"/>
  </releases>
</component>
