<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-logatlas-study">
    <comment>LogAtlas study</comment>
    <comment xml:lang="zh_CN">LogAtlas 研究</comment>
    <sub-class-of type="application/toml"/>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.logatlas"/>
  </mime-type>
</mime-info>
