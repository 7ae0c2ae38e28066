<p:sp>
  <p:nvSpPr><p:cNvPr id="{{id}}" name="{{name}}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {{placeholder}}/></p:nvPr></p:nvSpPr>
  <p:spPr/>
  <p:txBody><a:bodyPr><a:normAutofit/></a:bodyPr><a:lstStyle/>{{paragraphs}}</p:txBody>
</p:sp>
