<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Recursion Lab">
  <a:themeElements>
    <a:clrScheme name="Recursion Lab">
      <a:dk1><a:srgbClr val="{{ink}}"/></a:dk1>
      <a:lt1><a:srgbClr val="{{window}}"/></a:lt1>
      <a:dk2><a:srgbClr val="{{muted}}"/></a:dk2>
      <a:lt2><a:srgbClr val="{{card}}"/></a:lt2>
      <a:accent1><a:srgbClr val="{{accent}}"/></a:accent1>
      <a:accent2><a:srgbClr val="{{depth1}}"/></a:accent2>
      <a:accent3><a:srgbClr val="{{depth2}}"/></a:accent3>
      <a:accent4><a:srgbClr val="{{depth3}}"/></a:accent4>
      <a:accent5><a:srgbClr val="{{depth4}}"/></a:accent5>
      <a:accent6><a:srgbClr val="{{depth5}}"/></a:accent6>
      <a:hlink><a:srgbClr val="{{accent}}"/></a:hlink>
      <a:folHlink><a:srgbClr val="{{muted}}"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Recursion Lab">
      <a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Recursion Lab">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
