<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-recursion-lab-lecture">
    <comment>Recursion Lab lecture</comment>
    <comment xml:lang="de">Recursion-Lab-Vorlesung</comment>
    <comment xml:lang="es">clase de Recursion Lab</comment>
    <comment xml:lang="zh_CN">Recursion Lab 讲义</comment>
    <sub-class-of type="application/json"/>
    <icon name="recursion-lab"/>
    <glob pattern="*.rlab"/>
  </mime-type>
</mime-info>
