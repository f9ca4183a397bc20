<?xml version="1.0" encoding="UTF-8"?>
<arcade version="1">
  <figure name="Kite" chapter="First Strokes">
    <node id="A" x="50" y="0"/>
    <node id="B" x="14" y="33"/>
    <node id="C" x="86" y="33"/>
    <node id="D" x="50" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="C"/>
    <edge from="B" to="D"/>
    <edge from="C" to="D"/>
  </figure>

  <figure name="Pentagram" chapter="First Strokes">
    <node id="A" x="50" y="0"/>
    <node id="B" x="0" y="36"/>
    <node id="C" x="100" y="36"/>
    <node id="D" x="19" y="95"/>
    <node id="E" x="81" y="95"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="C"/>
    <edge from="B" to="E"/>
    <edge from="C" to="D"/>
    <edge from="D" to="E"/>
  </figure>

  <figure name="House" chapter="First Strokes">
    <node id="A" x="50" y="0"/>
    <node id="B" x="14" y="36"/>
    <node id="C" x="86" y="36"/>
    <node id="D" x="14" y="100"/>
    <node id="E" x="86" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="C"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="D"/>
    <edge from="C" to="E"/>
    <edge from="D" to="E"/>
  </figure>

  <figure name="Arrow" chapter="First Strokes">
    <node id="A" x="55" y="0"/>
    <node id="B" x="0" y="27"/>
    <node id="C" x="55" y="27"/>
    <node id="D" x="100" y="45"/>
    <node id="E" x="0" y="63"/>
    <node id="F" x="55" y="63"/>
    <node id="G" x="55" y="90"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="B" to="C"/>
    <edge from="B" to="E"/>
    <edge from="C" to="F"/>
    <edge from="D" to="G"/>
    <edge from="E" to="F"/>
    <edge from="F" to="G"/>
  </figure>

  <figure name="Fish" chapter="First Strokes">
    <node id="A" x="36" y="0"/>
    <node id="B" x="100" y="5"/>
    <node id="C" x="0" y="30"/>
    <node id="D" x="76" y="30"/>
    <node id="E" x="100" y="55"/>
    <node id="F" x="36" y="60"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="A" to="F"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="F"/>
    <edge from="D" to="E"/>
    <edge from="D" to="F"/>
  </figure>

  <figure name="Gem" chapter="First Strokes">
    <node id="A" x="20" y="0"/>
    <node id="B" x="50" y="0"/>
    <node id="C" x="80" y="0"/>
    <node id="D" x="0" y="28"/>
    <node id="E" x="30" y="28"/>
    <node id="F" x="70" y="28"/>
    <node id="G" x="100" y="28"/>
    <node id="H" x="50" y="90"/>
    <edge from="A" to="B"/>
    <edge from="A" to="D"/>
    <edge from="B" to="C"/>
    <edge from="B" to="E"/>
    <edge from="B" to="F"/>
    <edge from="C" to="G"/>
    <edge from="D" to="E"/>
    <edge from="D" to="H"/>
    <edge from="E" to="F"/>
    <edge from="E" to="H"/>
    <edge from="F" to="G"/>
    <edge from="F" to="H"/>
    <edge from="G" to="H"/>
  </figure>

  <figure name="Crown" chapter="First Strokes">
    <node id="A" x="50" y="0"/>
    <node id="B" x="0" y="15"/>
    <node id="C" x="100" y="15"/>
    <node id="D" x="30" y="40"/>
    <node id="E" x="70" y="40"/>
    <node id="F" x="10" y="80"/>
    <node id="G" x="50" y="80"/>
    <node id="H" x="90" y="80"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="D"/>
    <edge from="B" to="F"/>
    <edge from="C" to="E"/>
    <edge from="C" to="H"/>
    <edge from="D" to="F"/>
    <edge from="D" to="G"/>
    <edge from="E" to="G"/>
    <edge from="E" to="H"/>
    <edge from="F" to="G"/>
    <edge from="G" to="H"/>
  </figure>

  <figure name="Heart" chapter="First Strokes">
    <node id="A" x="14" y="0"/>
    <node id="B" x="35" y="0"/>
    <node id="C" x="65" y="0"/>
    <node id="D" x="86" y="0"/>
    <node id="E" x="50" y="19"/>
    <node id="F" x="0" y="21"/>
    <node id="G" x="100" y="21"/>
    <node id="H" x="8" y="47"/>
    <node id="I" x="50" y="47"/>
    <node id="J" x="92" y="47"/>
    <node id="K" x="50" y="92"/>
    <edge from="A" to="B"/>
    <edge from="A" to="F"/>
    <edge from="B" to="E"/>
    <edge from="C" to="D"/>
    <edge from="C" to="E"/>
    <edge from="D" to="G"/>
    <edge from="E" to="H"/>
    <edge from="E" to="I"/>
    <edge from="E" to="J"/>
    <edge from="F" to="H"/>
    <edge from="G" to="J"/>
    <edge from="H" to="I"/>
    <edge from="H" to="K"/>
    <edge from="I" to="J"/>
    <edge from="I" to="K"/>
    <edge from="J" to="K"/>
  </figure>

  <figure name="Sailboat" chapter="First Strokes">
    <node id="A" x="50" y="0"/>
    <node id="B" x="17" y="60"/>
    <node id="C" x="50" y="60"/>
    <node id="D" x="95" y="60"/>
    <node id="E" x="0" y="76"/>
    <node id="F" x="50" y="76"/>
    <node id="G" x="100" y="76"/>
    <node id="H" x="20" y="100"/>
    <node id="I" x="80" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="B" to="C"/>
    <edge from="C" to="D"/>
    <edge from="C" to="F"/>
    <edge from="E" to="F"/>
    <edge from="E" to="H"/>
    <edge from="F" to="G"/>
    <edge from="G" to="I"/>
    <edge from="H" to="I"/>
  </figure>

  <figure name="Star" chapter="First Strokes">
    <node id="A" x="50" y="0"/>
    <node id="B" x="36" y="34"/>
    <node id="C" x="64" y="34"/>
    <node id="D" x="0" y="36"/>
    <node id="E" x="100" y="36"/>
    <node id="F" x="50" y="53"/>
    <node id="G" x="28" y="60"/>
    <node id="H" x="72" y="60"/>
    <node id="I" x="50" y="76"/>
    <node id="J" x="19" y="95"/>
    <node id="K" x="81" y="95"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="D"/>
    <edge from="B" to="F"/>
    <edge from="B" to="G"/>
    <edge from="C" to="E"/>
    <edge from="C" to="F"/>
    <edge from="C" to="H"/>
    <edge from="D" to="G"/>
    <edge from="E" to="H"/>
    <edge from="F" to="G"/>
    <edge from="F" to="H"/>
    <edge from="F" to="I"/>
    <edge from="G" to="J"/>
    <edge from="H" to="K"/>
    <edge from="I" to="J"/>
    <edge from="I" to="K"/>
  </figure>

  <figure name="Cat" chapter="First Strokes">
    <node id="A" x="4" y="0"/>
    <node id="B" x="96" y="0"/>
    <node id="C" x="34" y="24"/>
    <node id="D" x="66" y="24"/>
    <node id="E" x="0" y="46"/>
    <node id="F" x="100" y="46"/>
    <node id="G" x="50" y="69"/>
    <node id="H" x="10" y="83"/>
    <node id="I" x="90" y="83"/>
    <node id="J" x="50" y="100"/>
    <edge from="A" to="C"/>
    <edge from="A" to="E"/>
    <edge from="B" to="D"/>
    <edge from="B" to="F"/>
    <edge from="C" to="D"/>
    <edge from="C" to="E"/>
    <edge from="C" to="G"/>
    <edge from="D" to="F"/>
    <edge from="D" to="G"/>
    <edge from="E" to="G"/>
    <edge from="E" to="H"/>
    <edge from="F" to="G"/>
    <edge from="F" to="I"/>
    <edge from="G" to="H"/>
    <edge from="G" to="I"/>
    <edge from="H" to="J"/>
    <edge from="I" to="J"/>
  </figure>

  <figure name="Butterfly" chapter="First Strokes">
    <node id="A" x="0" y="6"/>
    <node id="B" x="26" y="0"/>
    <node id="C" x="74" y="0"/>
    <node id="D" x="100" y="6"/>
    <node id="E" x="50" y="28"/>
    <node id="F" x="8" y="44"/>
    <node id="G" x="92" y="44"/>
    <node id="H" x="50" y="48"/>
    <node id="I" x="12" y="68"/>
    <node id="J" x="88" y="68"/>
    <node id="K" x="50" y="68"/>
    <node id="L" x="28" y="90"/>
    <node id="M" x="72" y="90"/>
    <edge from="A" to="B"/>
    <edge from="A" to="E"/>
    <edge from="A" to="F"/>
    <edge from="A" to="H"/>
    <edge from="B" to="E"/>
    <edge from="C" to="D"/>
    <edge from="C" to="E"/>
    <edge from="D" to="E"/>
    <edge from="D" to="G"/>
    <edge from="D" to="H"/>
    <edge from="E" to="H"/>
    <edge from="F" to="H"/>
    <edge from="G" to="H"/>
    <edge from="H" to="I"/>
    <edge from="H" to="J"/>
    <edge from="H" to="K"/>
    <edge from="I" to="L"/>
    <edge from="J" to="M"/>
    <edge from="K" to="L"/>
    <edge from="K" to="M"/>
  </figure>

  <figure name="Pine" chapter="Bridges">
    <node id="A" x="50" y="0"/>
    <node id="B" x="28" y="25"/>
    <node id="C" x="50" y="25"/>
    <node id="D" x="72" y="25"/>
    <node id="E" x="15" y="53"/>
    <node id="F" x="50" y="53"/>
    <node id="G" x="85" y="53"/>
    <node id="H" x="2" y="82"/>
    <node id="I" x="50" y="82"/>
    <node id="J" x="98" y="82"/>
    <node id="K" x="50" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="B" to="C"/>
    <edge from="C" to="D"/>
    <edge from="C" to="E"/>
    <edge from="C" to="F"/>
    <edge from="C" to="G"/>
    <edge from="E" to="F"/>
    <edge from="F" to="G"/>
    <edge from="F" to="H"/>
    <edge from="F" to="I"/>
    <edge from="F" to="J"/>
    <edge from="H" to="I"/>
    <edge from="I" to="J"/>
    <edge from="I" to="K"/>
  </figure>

  <figure name="Key" chapter="Bridges">
    <node id="A" x="47" y="0"/>
    <node id="B" x="25" y="11"/>
    <node id="C" x="69" y="11"/>
    <node id="D" x="25" y="33"/>
    <node id="E" x="69" y="33"/>
    <node id="F" x="47" y="45"/>
    <node id="G" x="47" y="68"/>
    <node id="H" x="75" y="68"/>
    <node id="I" x="63" y="84"/>
    <node id="J" x="47" y="100"/>
    <node id="K" x="75" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="C"/>
    <edge from="B" to="D"/>
    <edge from="B" to="F"/>
    <edge from="C" to="E"/>
    <edge from="C" to="F"/>
    <edge from="D" to="F"/>
    <edge from="E" to="F"/>
    <edge from="F" to="G"/>
    <edge from="G" to="H"/>
    <edge from="G" to="J"/>
    <edge from="H" to="I"/>
    <edge from="I" to="K"/>
    <edge from="J" to="K"/>
  </figure>

  <figure name="Neighbours" chapter="Bridges">
    <node id="A" x="20" y="0"/>
    <node id="B" x="80" y="0"/>
    <node id="C" x="0" y="27"/>
    <node id="D" x="41" y="27"/>
    <node id="E" x="59" y="27"/>
    <node id="F" x="100" y="27"/>
    <node id="G" x="0" y="73"/>
    <node id="H" x="41" y="73"/>
    <node id="I" x="59" y="73"/>
    <node id="J" x="100" y="73"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="B" to="E"/>
    <edge from="B" to="F"/>
    <edge from="C" to="D"/>
    <edge from="C" to="G"/>
    <edge from="C" to="H"/>
    <edge from="D" to="G"/>
    <edge from="D" to="H"/>
    <edge from="E" to="F"/>
    <edge from="E" to="I"/>
    <edge from="E" to="J"/>
    <edge from="F" to="I"/>
    <edge from="F" to="J"/>
    <edge from="G" to="H"/>
    <edge from="H" to="I"/>
    <edge from="I" to="J"/>
  </figure>

  <figure name="Hourglass" chapter="Bridges">
    <node id="A" x="12" y="0"/>
    <node id="B" x="50" y="0"/>
    <node id="C" x="88" y="0"/>
    <node id="D" x="20" y="25"/>
    <node id="E" x="80" y="25"/>
    <node id="F" x="50" y="50"/>
    <node id="G" x="20" y="75"/>
    <node id="H" x="50" y="75"/>
    <node id="I" x="80" y="75"/>
    <node id="J" x="12" y="100"/>
    <node id="K" x="50" y="100"/>
    <node id="L" x="88" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="D"/>
    <edge from="B" to="C"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="E"/>
    <edge from="D" to="E"/>
    <edge from="D" to="F"/>
    <edge from="E" to="F"/>
    <edge from="F" to="G"/>
    <edge from="F" to="H"/>
    <edge from="F" to="I"/>
    <edge from="G" to="H"/>
    <edge from="G" to="J"/>
    <edge from="G" to="K"/>
    <edge from="H" to="I"/>
    <edge from="H" to="K"/>
    <edge from="I" to="K"/>
    <edge from="I" to="L"/>
    <edge from="J" to="K"/>
    <edge from="K" to="L"/>
  </figure>

  <figure name="Spectacles" chapter="Bridges">
    <node id="A" x="10" y="0"/>
    <node id="B" x="32" y="0"/>
    <node id="C" x="68" y="0"/>
    <node id="D" x="90" y="0"/>
    <node id="E" x="0" y="18"/>
    <node id="F" x="41" y="18"/>
    <node id="G" x="59" y="18"/>
    <node id="H" x="100" y="18"/>
    <node id="I" x="10" y="35"/>
    <node id="J" x="32" y="35"/>
    <node id="K" x="68" y="35"/>
    <node id="L" x="90" y="35"/>
    <edge from="A" to="B"/>
    <edge from="A" to="E"/>
    <edge from="A" to="F"/>
    <edge from="A" to="I"/>
    <edge from="B" to="F"/>
    <edge from="C" to="D"/>
    <edge from="C" to="G"/>
    <edge from="D" to="G"/>
    <edge from="D" to="H"/>
    <edge from="D" to="L"/>
    <edge from="E" to="I"/>
    <edge from="F" to="G"/>
    <edge from="F" to="I"/>
    <edge from="F" to="J"/>
    <edge from="G" to="K"/>
    <edge from="G" to="L"/>
    <edge from="H" to="L"/>
    <edge from="I" to="J"/>
    <edge from="K" to="L"/>
  </figure>

  <figure name="Tulip" chapter="Bridges">
    <node id="A" x="22" y="0"/>
    <node id="B" x="50" y="0"/>
    <node id="C" x="78" y="0"/>
    <node id="D" x="38" y="17"/>
    <node id="E" x="62" y="17"/>
    <node id="F" x="24" y="34"/>
    <node id="G" x="76" y="34"/>
    <node id="H" x="50" y="52"/>
    <node id="I" x="4" y="58"/>
    <node id="J" x="96" y="58"/>
    <node id="K" x="33" y="70"/>
    <node id="L" x="67" y="70"/>
    <node id="M" x="15" y="89"/>
    <node id="N" x="85" y="89"/>
    <node id="O" x="50" y="100"/>
    <edge from="A" to="D"/>
    <edge from="A" to="F"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="E"/>
    <edge from="C" to="G"/>
    <edge from="D" to="E"/>
    <edge from="D" to="H"/>
    <edge from="E" to="H"/>
    <edge from="F" to="H"/>
    <edge from="G" to="H"/>
    <edge from="H" to="O"/>
    <edge from="I" to="K"/>
    <edge from="I" to="M"/>
    <edge from="J" to="L"/>
    <edge from="J" to="N"/>
    <edge from="K" to="O"/>
    <edge from="L" to="O"/>
    <edge from="M" to="O"/>
    <edge from="N" to="O"/>
  </figure>

  <figure name="Truss" chapter="Bridges">
    <node id="A" x="12" y="0"/>
    <node id="B" x="37" y="0"/>
    <node id="C" x="63" y="0"/>
    <node id="D" x="88" y="0"/>
    <node id="E" x="0" y="24"/>
    <node id="F" x="25" y="24"/>
    <node id="G" x="50" y="24"/>
    <node id="H" x="75" y="24"/>
    <node id="I" x="100" y="24"/>
    <node id="J" x="14" y="54"/>
    <node id="K" x="36" y="54"/>
    <node id="L" x="64" y="54"/>
    <node id="M" x="86" y="54"/>
    <edge from="A" to="B"/>
    <edge from="A" to="E"/>
    <edge from="A" to="F"/>
    <edge from="B" to="C"/>
    <edge from="B" to="F"/>
    <edge from="B" to="G"/>
    <edge from="C" to="D"/>
    <edge from="C" to="G"/>
    <edge from="C" to="H"/>
    <edge from="D" to="H"/>
    <edge from="D" to="I"/>
    <edge from="E" to="F"/>
    <edge from="F" to="G"/>
    <edge from="F" to="J"/>
    <edge from="F" to="K"/>
    <edge from="G" to="H"/>
    <edge from="H" to="I"/>
    <edge from="H" to="L"/>
    <edge from="H" to="M"/>
    <edge from="J" to="K"/>
    <edge from="L" to="M"/>
  </figure>

  <figure name="Snowman" chapter="Bridges">
    <node id="A" x="50" y="0"/>
    <node id="B" x="34" y="10"/>
    <node id="C" x="66" y="10"/>
    <node id="D" x="34" y="28"/>
    <node id="E" x="66" y="28"/>
    <node id="F" x="0" y="36"/>
    <node id="G" x="100" y="36"/>
    <node id="H" x="50" y="38"/>
    <node id="I" x="23" y="52"/>
    <node id="J" x="77" y="52"/>
    <node id="K" x="50" y="68"/>
    <node id="L" x="18" y="79"/>
    <node id="M" x="82" y="79"/>
    <node id="N" x="34" y="100"/>
    <node id="O" x="66" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="D"/>
    <edge from="C" to="E"/>
    <edge from="D" to="H"/>
    <edge from="E" to="H"/>
    <edge from="F" to="I"/>
    <edge from="G" to="J"/>
    <edge from="H" to="I"/>
    <edge from="H" to="J"/>
    <edge from="I" to="K"/>
    <edge from="I" to="L"/>
    <edge from="J" to="K"/>
    <edge from="J" to="M"/>
    <edge from="L" to="N"/>
    <edge from="M" to="O"/>
    <edge from="N" to="O"/>
  </figure>

  <figure name="Scales" chapter="Bridges">
    <node id="A" x="50" y="0"/>
    <node id="B" x="17" y="17"/>
    <node id="C" x="50" y="17"/>
    <node id="D" x="83" y="17"/>
    <node id="E" x="0" y="57"/>
    <node id="F" x="34" y="57"/>
    <node id="G" x="66" y="57"/>
    <node id="H" x="100" y="57"/>
    <node id="I" x="17" y="69"/>
    <node id="J" x="83" y="69"/>
    <node id="K" x="50" y="79"/>
    <node id="L" x="27" y="94"/>
    <node id="M" x="73" y="94"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="B" to="C"/>
    <edge from="B" to="E"/>
    <edge from="B" to="F"/>
    <edge from="C" to="D"/>
    <edge from="C" to="K"/>
    <edge from="D" to="G"/>
    <edge from="D" to="H"/>
    <edge from="E" to="I"/>
    <edge from="F" to="I"/>
    <edge from="G" to="J"/>
    <edge from="H" to="J"/>
    <edge from="K" to="L"/>
    <edge from="K" to="M"/>
    <edge from="L" to="M"/>
  </figure>

  <figure name="Trophy" chapter="Bridges">
    <node id="A" x="21" y="0"/>
    <node id="B" x="50" y="0"/>
    <node id="C" x="79" y="0"/>
    <node id="D" x="0" y="8"/>
    <node id="E" x="100" y="8"/>
    <node id="F" x="50" y="23"/>
    <node id="G" x="6" y="30"/>
    <node id="H" x="94" y="30"/>
    <node id="I" x="29" y="40"/>
    <node id="J" x="71" y="40"/>
    <node id="K" x="50" y="54"/>
    <node id="L" x="50" y="71"/>
    <node id="M" x="26" y="80"/>
    <node id="N" x="74" y="80"/>
    <node id="O" x="26" y="96"/>
    <node id="P" x="74" y="96"/>
    <edge from="A" to="B"/>
    <edge from="A" to="D"/>
    <edge from="A" to="F"/>
    <edge from="A" to="I"/>
    <edge from="B" to="C"/>
    <edge from="C" to="E"/>
    <edge from="C" to="F"/>
    <edge from="C" to="J"/>
    <edge from="D" to="G"/>
    <edge from="E" to="H"/>
    <edge from="F" to="I"/>
    <edge from="F" to="J"/>
    <edge from="G" to="I"/>
    <edge from="H" to="J"/>
    <edge from="I" to="K"/>
    <edge from="J" to="K"/>
    <edge from="K" to="L"/>
    <edge from="L" to="M"/>
    <edge from="L" to="N"/>
    <edge from="M" to="O"/>
    <edge from="N" to="P"/>
    <edge from="O" to="P"/>
  </figure>

  <figure name="Archipelago" chapter="Bridges">
    <node id="A" x="29" y="0"/>
    <node id="B" x="87" y="0"/>
    <node id="C" x="0" y="5"/>
    <node id="D" x="63" y="6"/>
    <node id="E" x="100" y="21"/>
    <node id="F" x="34" y="29"/>
    <node id="G" x="60" y="32"/>
    <node id="H" x="5" y="34"/>
    <node id="I" x="85" y="41"/>
    <node id="J" x="4" y="60"/>
    <node id="K" x="31" y="62"/>
    <node id="L" x="83" y="66"/>
    <node id="M" x="56" y="70"/>
    <node id="N" x="0" y="90"/>
    <node id="O" x="97" y="92"/>
    <node id="P" x="29" y="93"/>
    <node id="Q" x="66" y="97"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="A" to="F"/>
    <edge from="A" to="H"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="H"/>
    <edge from="D" to="G"/>
    <edge from="D" to="I"/>
    <edge from="E" to="I"/>
    <edge from="F" to="H"/>
    <edge from="G" to="I"/>
    <edge from="I" to="L"/>
    <edge from="J" to="K"/>
    <edge from="J" to="N"/>
    <edge from="J" to="P"/>
    <edge from="K" to="P"/>
    <edge from="L" to="M"/>
    <edge from="L" to="O"/>
    <edge from="L" to="Q"/>
    <edge from="M" to="Q"/>
    <edge from="N" to="P"/>
    <edge from="O" to="Q"/>
    <edge from="P" to="Q"/>
  </figure>

  <figure name="Dragonfly" chapter="Bridges">
    <node id="A" x="50" y="0"/>
    <node id="B" x="16" y="10"/>
    <node id="C" x="84" y="10"/>
    <node id="D" x="40" y="11"/>
    <node id="E" x="60" y="11"/>
    <node id="F" x="0" y="20"/>
    <node id="G" x="100" y="20"/>
    <node id="H" x="50" y="25"/>
    <node id="I" x="16" y="30"/>
    <node id="J" x="84" y="30"/>
    <node id="K" x="50" y="41"/>
    <node id="L" x="16" y="45"/>
    <node id="M" x="84" y="45"/>
    <node id="N" x="4" y="60"/>
    <node id="O" x="96" y="60"/>
    <node id="P" x="24" y="62"/>
    <node id="Q" x="76" y="62"/>
    <node id="R" x="50" y="67"/>
    <node id="S" x="41" y="81"/>
    <node id="T" x="59" y="81"/>
    <node id="U" x="50" y="97"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="F"/>
    <edge from="B" to="H"/>
    <edge from="C" to="G"/>
    <edge from="C" to="H"/>
    <edge from="D" to="H"/>
    <edge from="E" to="H"/>
    <edge from="F" to="I"/>
    <edge from="G" to="J"/>
    <edge from="H" to="I"/>
    <edge from="H" to="J"/>
    <edge from="H" to="K"/>
    <edge from="K" to="L"/>
    <edge from="K" to="M"/>
    <edge from="K" to="P"/>
    <edge from="K" to="Q"/>
    <edge from="K" to="R"/>
    <edge from="L" to="N"/>
    <edge from="M" to="O"/>
    <edge from="N" to="P"/>
    <edge from="O" to="Q"/>
    <edge from="R" to="S"/>
    <edge from="R" to="T"/>
    <edge from="S" to="U"/>
    <edge from="T" to="U"/>
  </figure>

  <figure name="Cube" chapter="Twice Over">
    <node id="A" x="50" y="0"/>
    <node id="B" x="7" y="25"/>
    <node id="C" x="93" y="25"/>
    <node id="D" x="50" y="50"/>
    <node id="E" x="7" y="75"/>
    <node id="F" x="93" y="75"/>
    <node id="G" x="50" y="100"/>
    <edge from="A" to="B" times="2"/>
    <edge from="A" to="C" times="2"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="D"/>
    <edge from="C" to="F"/>
    <edge from="D" to="G"/>
    <edge from="E" to="G"/>
    <edge from="F" to="G"/>
  </figure>

  <figure name="Mushroom" chapter="Twice Over">
    <node id="A" x="50" y="0"/>
    <node id="B" x="17" y="12"/>
    <node id="C" x="83" y="12"/>
    <node id="D" x="0" y="50"/>
    <node id="E" x="36" y="50"/>
    <node id="F" x="64" y="50"/>
    <node id="G" x="100" y="50"/>
    <node id="H" x="30" y="100"/>
    <node id="I" x="70" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="E" times="2"/>
    <edge from="A" to="F" times="2"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="F"/>
    <edge from="C" to="G"/>
    <edge from="D" to="E"/>
    <edge from="E" to="F"/>
    <edge from="E" to="H"/>
    <edge from="F" to="G"/>
    <edge from="F" to="I"/>
    <edge from="H" to="I"/>
  </figure>

  <figure name="Umbrella" chapter="Twice Over">
    <node id="A" x="50" y="0"/>
    <node id="B" x="17" y="12"/>
    <node id="C" x="83" y="12"/>
    <node id="D" x="1" y="43"/>
    <node id="E" x="30" y="43"/>
    <node id="F" x="50" y="43"/>
    <node id="G" x="70" y="43"/>
    <node id="H" x="99" y="43"/>
    <node id="I" x="25" y="88"/>
    <node id="J" x="50" y="88"/>
    <node id="K" x="38" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="E" times="2"/>
    <edge from="A" to="G"/>
    <edge from="B" to="D"/>
    <edge from="C" to="H"/>
    <edge from="D" to="E"/>
    <edge from="E" to="F"/>
    <edge from="F" to="G" times="2"/>
    <edge from="F" to="J"/>
    <edge from="G" to="H"/>
    <edge from="I" to="K"/>
    <edge from="J" to="K"/>
  </figure>

  <figure name="Wheel" chapter="Twice Over">
    <node id="A" x="29" y="0"/>
    <node id="B" x="71" y="0"/>
    <node id="C" x="0" y="29"/>
    <node id="D" x="100" y="29"/>
    <node id="E" x="50" y="50"/>
    <node id="F" x="0" y="71"/>
    <node id="G" x="100" y="71"/>
    <node id="H" x="29" y="100"/>
    <node id="I" x="71" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="E"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="E"/>
    <edge from="C" to="F" times="2"/>
    <edge from="D" to="E"/>
    <edge from="D" to="G" times="2"/>
    <edge from="E" to="F"/>
    <edge from="E" to="G"/>
    <edge from="E" to="H" times="2"/>
    <edge from="E" to="I" times="2"/>
    <edge from="F" to="H"/>
    <edge from="G" to="I"/>
    <edge from="H" to="I"/>
  </figure>

  <figure name="Anchor" chapter="Twice Over">
    <node id="A" x="50" y="0"/>
    <node id="B" x="38" y="12"/>
    <node id="C" x="62" y="12"/>
    <node id="D" x="50" y="24"/>
    <node id="E" x="24" y="40"/>
    <node id="F" x="50" y="40"/>
    <node id="G" x="76" y="40"/>
    <node id="H" x="2" y="58"/>
    <node id="I" x="98" y="58"/>
    <node id="J" x="26" y="74"/>
    <node id="K" x="74" y="74"/>
    <node id="L" x="50" y="80"/>
    <node id="M" x="16" y="88"/>
    <node id="N" x="84" y="88"/>
    <node id="O" x="50" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="D"/>
    <edge from="C" to="D"/>
    <edge from="D" to="F" times="2"/>
    <edge from="E" to="F" times="2"/>
    <edge from="F" to="G" times="2"/>
    <edge from="F" to="L"/>
    <edge from="H" to="J"/>
    <edge from="H" to="M"/>
    <edge from="I" to="K"/>
    <edge from="I" to="N"/>
    <edge from="J" to="L"/>
    <edge from="K" to="L"/>
    <edge from="L" to="O"/>
    <edge from="M" to="O"/>
    <edge from="N" to="O"/>
  </figure>

  <figure name="Teapot" chapter="Twice Over">
    <node id="A" x="51" y="0"/>
    <node id="B" x="34" y="15"/>
    <node id="C" x="68" y="15"/>
    <node id="D" x="91" y="15"/>
    <node id="E" x="0" y="17"/>
    <node id="F" x="23" y="36"/>
    <node id="G" x="79" y="36"/>
    <node id="H" x="100" y="36"/>
    <node id="I" x="8" y="47"/>
    <node id="J" x="51" y="55"/>
    <node id="K" x="25" y="58"/>
    <node id="L" x="77" y="58"/>
    <node id="M" x="36" y="74"/>
    <node id="N" x="66" y="74"/>
    <edge from="A" to="B" times="2"/>
    <edge from="A" to="C"/>
    <edge from="B" to="C"/>
    <edge from="B" to="F"/>
    <edge from="C" to="D"/>
    <edge from="C" to="G"/>
    <edge from="D" to="H"/>
    <edge from="E" to="F"/>
    <edge from="E" to="I"/>
    <edge from="F" to="G"/>
    <edge from="F" to="J"/>
    <edge from="F" to="K" times="2"/>
    <edge from="G" to="J"/>
    <edge from="G" to="L"/>
    <edge from="H" to="L"/>
    <edge from="I" to="K"/>
    <edge from="J" to="M"/>
    <edge from="J" to="N"/>
    <edge from="K" to="M"/>
    <edge from="L" to="N"/>
    <edge from="M" to="N" times="2"/>
  </figure>

  <figure name="Swan" chapter="Twice Over">
    <node id="A" x="18" y="0"/>
    <node id="B" x="72" y="12"/>
    <node id="C" x="34" y="14"/>
    <node id="D" x="0" y="20"/>
    <node id="E" x="18" y="22"/>
    <node id="F" x="100" y="28"/>
    <node id="G" x="28" y="52"/>
    <node id="H" x="56" y="52"/>
    <node id="I" x="6" y="60"/>
    <node id="J" x="24" y="86"/>
    <node id="K" x="84" y="86"/>
    <edge from="A" to="C" times="2"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="G"/>
    <edge from="B" to="H"/>
    <edge from="C" to="G" times="2"/>
    <edge from="D" to="E"/>
    <edge from="E" to="I" times="2"/>
    <edge from="F" to="H"/>
    <edge from="F" to="K"/>
    <edge from="G" to="H"/>
    <edge from="G" to="I"/>
    <edge from="G" to="J"/>
    <edge from="H" to="J"/>
    <edge from="H" to="K"/>
    <edge from="I" to="J"/>
    <edge from="J" to="K"/>
  </figure>

  <figure name="Ice Cream" chapter="Twice Over">
    <node id="A" x="50" y="0"/>
    <node id="B" x="30" y="8"/>
    <node id="C" x="70" y="8"/>
    <node id="D" x="50" y="24"/>
    <node id="E" x="22" y="26"/>
    <node id="F" x="78" y="26"/>
    <node id="G" x="26" y="44"/>
    <node id="H" x="50" y="44"/>
    <node id="I" x="74" y="44"/>
    <node id="J" x="37" y="70"/>
    <node id="K" x="63" y="70"/>
    <node id="L" x="50" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="D"/>
    <edge from="B" to="E"/>
    <edge from="C" to="D"/>
    <edge from="C" to="F"/>
    <edge from="D" to="E"/>
    <edge from="D" to="F"/>
    <edge from="E" to="G" times="2"/>
    <edge from="F" to="I" times="2"/>
    <edge from="G" to="H"/>
    <edge from="G" to="J"/>
    <edge from="H" to="I"/>
    <edge from="H" to="J"/>
    <edge from="H" to="K"/>
    <edge from="I" to="K"/>
    <edge from="J" to="K"/>
    <edge from="J" to="L"/>
    <edge from="K" to="L"/>
  </figure>

  <figure name="Dog" chapter="Twice Over">
    <node id="A" x="31" y="0"/>
    <node id="B" x="20" y="16"/>
    <node id="C" x="100" y="16"/>
    <node id="D" x="0" y="22"/>
    <node id="E" x="37" y="37"/>
    <node id="F" x="82" y="37"/>
    <node id="G" x="4" y="38"/>
    <node id="H" x="22" y="39"/>
    <node id="I" x="25" y="65"/>
    <node id="J" x="47" y="65"/>
    <node id="K" x="71" y="65"/>
    <node id="L" x="24" y="90"/>
    <node id="M" x="41" y="90"/>
    <node id="N" x="76" y="90"/>
    <node id="O" x="94" y="90"/>
    <edge from="A" to="B"/>
    <edge from="A" to="E"/>
    <edge from="B" to="D" times="2"/>
    <edge from="B" to="E"/>
    <edge from="C" to="F" times="2"/>
    <edge from="D" to="G"/>
    <edge from="E" to="F"/>
    <edge from="E" to="H"/>
    <edge from="E" to="I"/>
    <edge from="E" to="J"/>
    <edge from="F" to="J"/>
    <edge from="F" to="K"/>
    <edge from="F" to="O"/>
    <edge from="G" to="H"/>
    <edge from="H" to="I"/>
    <edge from="I" to="J"/>
    <edge from="I" to="L"/>
    <edge from="J" to="K" times="2"/>
    <edge from="J" to="M"/>
    <edge from="K" to="N"/>
    <edge from="L" to="M"/>
    <edge from="N" to="O"/>
  </figure>

  <figure name="Turtle" chapter="Twice Over">
    <node id="A" x="50" y="0"/>
    <node id="B" x="39" y="13"/>
    <node id="C" x="61" y="13"/>
    <node id="D" x="9" y="24"/>
    <node id="E" x="50" y="24"/>
    <node id="F" x="91" y="24"/>
    <node id="G" x="27" y="38"/>
    <node id="H" x="73" y="38"/>
    <node id="I" x="1" y="46"/>
    <node id="J" x="99" y="46"/>
    <node id="K" x="50" y="53"/>
    <node id="L" x="27" y="69"/>
    <node id="M" x="73" y="69"/>
    <node id="N" x="7" y="77"/>
    <node id="O" x="93" y="77"/>
    <node id="P" x="50" y="84"/>
    <node id="Q" x="19" y="92"/>
    <node id="R" x="81" y="92"/>
    <node id="S" x="50" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="E"/>
    <edge from="C" to="E"/>
    <edge from="D" to="G"/>
    <edge from="D" to="I"/>
    <edge from="E" to="G"/>
    <edge from="E" to="H"/>
    <edge from="E" to="K"/>
    <edge from="F" to="H"/>
    <edge from="F" to="J"/>
    <edge from="G" to="I"/>
    <edge from="G" to="K"/>
    <edge from="G" to="L" times="2"/>
    <edge from="H" to="J"/>
    <edge from="H" to="K"/>
    <edge from="H" to="M" times="2"/>
    <edge from="K" to="L"/>
    <edge from="K" to="M"/>
    <edge from="K" to="P"/>
    <edge from="L" to="N"/>
    <edge from="L" to="P"/>
    <edge from="L" to="Q"/>
    <edge from="M" to="O"/>
    <edge from="M" to="P"/>
    <edge from="M" to="R"/>
    <edge from="N" to="Q"/>
    <edge from="O" to="R"/>
    <edge from="P" to="S" times="2"/>
  </figure>

  <figure name="Castle" chapter="Twice Over">
    <node id="A" x="15" y="0"/>
    <node id="B" x="85" y="0"/>
    <node id="C" x="0" y="24"/>
    <node id="D" x="30" y="24"/>
    <node id="E" x="70" y="24"/>
    <node id="F" x="100" y="24"/>
    <node id="G" x="30" y="44"/>
    <node id="H" x="70" y="44"/>
    <node id="I" x="0" y="60"/>
    <node id="J" x="100" y="60"/>
    <node id="K" x="50" y="62"/>
    <node id="L" x="30" y="76"/>
    <node id="M" x="70" y="76"/>
    <node id="N" x="0" y="100"/>
    <node id="O" x="30" y="100"/>
    <node id="P" x="70" y="100"/>
    <node id="Q" x="100" y="100"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="B" to="E"/>
    <edge from="B" to="F"/>
    <edge from="C" to="D" times="2"/>
    <edge from="C" to="I"/>
    <edge from="D" to="G"/>
    <edge from="E" to="F"/>
    <edge from="E" to="H"/>
    <edge from="F" to="J"/>
    <edge from="G" to="H"/>
    <edge from="G" to="I"/>
    <edge from="G" to="L"/>
    <edge from="H" to="J"/>
    <edge from="H" to="M"/>
    <edge from="I" to="L"/>
    <edge from="I" to="N"/>
    <edge from="J" to="M"/>
    <edge from="J" to="Q"/>
    <edge from="K" to="L"/>
    <edge from="K" to="M"/>
    <edge from="L" to="N" times="2"/>
    <edge from="L" to="O"/>
    <edge from="M" to="P"/>
    <edge from="M" to="Q" times="2"/>
    <edge from="N" to="O"/>
    <edge from="O" to="P" times="2"/>
    <edge from="P" to="Q"/>
  </figure>

  <figure name="Snowflake" chapter="Twice Over">
    <node id="A" x="39" y="0"/>
    <node id="B" x="61" y="0"/>
    <node id="C" x="12" y="16"/>
    <node id="D" x="88" y="16"/>
    <node id="E" x="50" y="17"/>
    <node id="F" x="21" y="33"/>
    <node id="G" x="50" y="33"/>
    <node id="H" x="79" y="33"/>
    <node id="I" x="1" y="34"/>
    <node id="J" x="99" y="34"/>
    <node id="K" x="36" y="42"/>
    <node id="L" x="64" y="42"/>
    <node id="M" x="36" y="58"/>
    <node id="N" x="64" y="58"/>
    <node id="O" x="1" y="66"/>
    <node id="P" x="99" y="66"/>
    <node id="Q" x="21" y="67"/>
    <node id="R" x="50" y="67"/>
    <node id="S" x="79" y="67"/>
    <node id="T" x="50" y="83"/>
    <node id="U" x="12" y="84"/>
    <node id="V" x="88" y="84"/>
    <node id="W" x="39" y="100"/>
    <node id="X" x="61" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="E"/>
    <edge from="B" to="E"/>
    <edge from="C" to="F"/>
    <edge from="C" to="I"/>
    <edge from="D" to="H"/>
    <edge from="D" to="J"/>
    <edge from="E" to="G" times="2"/>
    <edge from="F" to="I"/>
    <edge from="F" to="K" times="2"/>
    <edge from="G" to="K"/>
    <edge from="G" to="L"/>
    <edge from="H" to="J"/>
    <edge from="H" to="L" times="2"/>
    <edge from="K" to="M"/>
    <edge from="L" to="N"/>
    <edge from="M" to="Q"/>
    <edge from="M" to="R" times="2"/>
    <edge from="N" to="R" times="2"/>
    <edge from="N" to="S"/>
    <edge from="O" to="Q"/>
    <edge from="O" to="U"/>
    <edge from="P" to="S"/>
    <edge from="P" to="V"/>
    <edge from="Q" to="U"/>
    <edge from="R" to="T" times="2"/>
    <edge from="S" to="V"/>
    <edge from="T" to="W"/>
    <edge from="T" to="X"/>
    <edge from="W" to="X"/>
  </figure>

  <figure name="Paper Plane" chapter="One Way">
    <node id="A" x="100" y="0"/>
    <node id="B" x="0" y="40"/>
    <node id="C" x="32" y="56"/>
    <node id="D" x="54" y="68"/>
    <node id="E" x="80" y="84"/>
    <node id="F" x="38" y="92"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="E" to="A" one-way="true"/>
    <edge from="B" to="C"/>
    <edge from="C" to="F" one-way="true"/>
    <edge from="D" to="E"/>
    <edge from="D" to="F"/>
  </figure>

  <figure name="Lightning" chapter="One Way">
    <node id="A" x="41" y="0"/>
    <node id="B" x="77" y="0"/>
    <node id="C" x="57" y="38"/>
    <node id="D" x="85" y="38"/>
    <node id="E" x="15" y="58"/>
    <node id="F" x="42" y="58"/>
    <node id="G" x="27" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="E"/>
    <edge from="B" to="C"/>
    <edge from="C" to="D" one-way="true"/>
    <edge from="C" to="F"/>
    <edge from="D" to="G"/>
    <edge from="F" to="E" one-way="true"/>
    <edge from="F" to="G"/>
  </figure>

  <figure name="Shield" chapter="One Way">
    <node id="A" x="50" y="0"/>
    <node id="B" x="10" y="12"/>
    <node id="C" x="90" y="12"/>
    <node id="D" x="10" y="50"/>
    <node id="E" x="50" y="50"/>
    <node id="F" x="90" y="50"/>
    <node id="G" x="24" y="80"/>
    <node id="H" x="76" y="80"/>
    <node id="I" x="50" y="100"/>
    <edge from="A" to="B" one-way="true"/>
    <edge from="A" to="C" one-way="true"/>
    <edge from="D" to="A" one-way="true"/>
    <edge from="A" to="E"/>
    <edge from="F" to="A" one-way="true"/>
    <edge from="B" to="D"/>
    <edge from="C" to="F"/>
    <edge from="D" to="E"/>
    <edge from="D" to="G"/>
    <edge from="E" to="F"/>
    <edge from="E" to="I"/>
    <edge from="F" to="H"/>
    <edge from="G" to="I"/>
    <edge from="H" to="I"/>
  </figure>

  <figure name="Bow Tie" chapter="One Way">
    <node id="A" x="0" y="0"/>
    <node id="B" x="100" y="0"/>
    <node id="C" x="38" y="22"/>
    <node id="D" x="62" y="22"/>
    <node id="E" x="11" y="35"/>
    <node id="F" x="89" y="35"/>
    <node id="G" x="38" y="48"/>
    <node id="H" x="62" y="48"/>
    <node id="I" x="0" y="70"/>
    <node id="J" x="100" y="70"/>
    <edge from="A" to="C"/>
    <edge from="A" to="E" one-way="true"/>
    <edge from="B" to="D"/>
    <edge from="F" to="B" one-way="true"/>
    <edge from="C" to="D"/>
    <edge from="C" to="E"/>
    <edge from="C" to="G"/>
    <edge from="D" to="F"/>
    <edge from="D" to="H"/>
    <edge from="E" to="G"/>
    <edge from="E" to="I"/>
    <edge from="F" to="H"/>
    <edge from="F" to="J"/>
    <edge from="G" to="H"/>
    <edge from="G" to="I" one-way="true"/>
    <edge from="H" to="J" one-way="true"/>
  </figure>

  <figure name="Hexagram" chapter="One Way">
    <node id="A" x="50" y="0"/>
    <node id="B" x="7" y="25"/>
    <node id="C" x="36" y="25"/>
    <node id="D" x="64" y="25"/>
    <node id="E" x="93" y="25"/>
    <node id="F" x="21" y="50"/>
    <node id="G" x="79" y="50"/>
    <node id="H" x="7" y="75"/>
    <node id="I" x="36" y="75"/>
    <node id="J" x="64" y="75"/>
    <node id="K" x="93" y="75"/>
    <node id="L" x="50" y="100"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="C" to="B" one-way="true"/>
    <edge from="B" to="F"/>
    <edge from="C" to="D"/>
    <edge from="C" to="F"/>
    <edge from="D" to="E" one-way="true"/>
    <edge from="D" to="G"/>
    <edge from="E" to="G"/>
    <edge from="F" to="H" one-way="true"/>
    <edge from="F" to="I"/>
    <edge from="G" to="J"/>
    <edge from="K" to="G" one-way="true"/>
    <edge from="H" to="I"/>
    <edge from="I" to="J"/>
    <edge from="I" to="L"/>
    <edge from="J" to="K"/>
    <edge from="J" to="L"/>
  </figure>

  <figure name="Compass" chapter="One Way">
    <node id="A" x="50" y="0"/>
    <node id="B" x="15" y="15"/>
    <node id="C" x="85" y="15"/>
    <node id="D" x="37" y="37"/>
    <node id="E" x="63" y="37"/>
    <node id="F" x="0" y="50"/>
    <node id="G" x="100" y="50"/>
    <node id="H" x="37" y="63"/>
    <node id="I" x="63" y="63"/>
    <node id="J" x="15" y="85"/>
    <node id="K" x="85" y="85"/>
    <node id="L" x="50" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="F"/>
    <edge from="G" to="C" one-way="true"/>
    <edge from="D" to="E"/>
    <edge from="F" to="D" one-way="true"/>
    <edge from="D" to="H"/>
    <edge from="E" to="G" one-way="true"/>
    <edge from="E" to="I"/>
    <edge from="F" to="H" one-way="true"/>
    <edge from="F" to="J"/>
    <edge from="G" to="I" one-way="true"/>
    <edge from="G" to="K"/>
    <edge from="I" to="H" one-way="true"/>
    <edge from="H" to="L"/>
    <edge from="I" to="L"/>
    <edge from="J" to="L"/>
    <edge from="K" to="L"/>
  </figure>

  <figure name="Balloon" chapter="One Way">
    <node id="A" x="50" y="0"/>
    <node id="B" x="20" y="9"/>
    <node id="C" x="80" y="9"/>
    <node id="D" x="8" y="34"/>
    <node id="E" x="34" y="34"/>
    <node id="F" x="66" y="34"/>
    <node id="G" x="92" y="34"/>
    <node id="H" x="36" y="76"/>
    <node id="I" x="64" y="76"/>
    <node id="J" x="39" y="100"/>
    <node id="K" x="61" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="E" one-way="true"/>
    <edge from="A" to="F" one-way="true"/>
    <edge from="B" to="D"/>
    <edge from="C" to="G"/>
    <edge from="D" to="E"/>
    <edge from="D" to="H"/>
    <edge from="E" to="F"/>
    <edge from="E" to="H" one-way="true"/>
    <edge from="F" to="G"/>
    <edge from="I" to="F" one-way="true"/>
    <edge from="G" to="I"/>
    <edge from="H" to="I"/>
    <edge from="H" to="J"/>
    <edge from="I" to="K"/>
    <edge from="J" to="K"/>
  </figure>

  <figure name="Lighthouse" chapter="One Way">
    <node id="A" x="50" y="0"/>
    <node id="B" x="0" y="4"/>
    <node id="C" x="100" y="4"/>
    <node id="D" x="36" y="16"/>
    <node id="E" x="64" y="16"/>
    <node id="F" x="36" y="35"/>
    <node id="G" x="64" y="35"/>
    <node id="H" x="0" y="46"/>
    <node id="I" x="100" y="46"/>
    <node id="J" x="30" y="67"/>
    <node id="K" x="70" y="67"/>
    <node id="L" x="24" y="100"/>
    <node id="M" x="76" y="100"/>
    <edge from="D" to="A" one-way="true"/>
    <edge from="A" to="E" one-way="true"/>
    <edge from="B" to="D"/>
    <edge from="B" to="H" one-way="true"/>
    <edge from="C" to="E"/>
    <edge from="C" to="I" one-way="true"/>
    <edge from="E" to="D" one-way="true"/>
    <edge from="D" to="F"/>
    <edge from="E" to="G"/>
    <edge from="F" to="G"/>
    <edge from="F" to="H"/>
    <edge from="J" to="F" one-way="true"/>
    <edge from="F" to="K"/>
    <edge from="G" to="I"/>
    <edge from="G" to="K"/>
    <edge from="J" to="K"/>
    <edge from="J" to="L"/>
    <edge from="K" to="M"/>
    <edge from="L" to="M"/>
  </figure>

  <figure name="Pinwheel" chapter="One Way">
    <node id="A" x="50" y="0"/>
    <node id="B" x="25" y="25"/>
    <node id="C" x="50" y="25"/>
    <node id="D" x="75" y="25"/>
    <node id="E" x="0" y="50"/>
    <node id="F" x="25" y="50"/>
    <node id="G" x="50" y="50"/>
    <node id="H" x="75" y="50"/>
    <node id="I" x="100" y="50"/>
    <node id="J" x="25" y="75"/>
    <node id="K" x="50" y="75"/>
    <node id="L" x="75" y="75"/>
    <node id="M" x="50" y="100"/>
    <edge from="A" to="C"/>
    <edge from="D" to="A" one-way="true"/>
    <edge from="B" to="C"/>
    <edge from="B" to="E"/>
    <edge from="F" to="B" one-way="true"/>
    <edge from="B" to="G"/>
    <edge from="C" to="D"/>
    <edge from="C" to="G"/>
    <edge from="D" to="G"/>
    <edge from="D" to="H" one-way="true"/>
    <edge from="E" to="F"/>
    <edge from="F" to="G" one-way="true"/>
    <edge from="F" to="J"/>
    <edge from="H" to="G" one-way="true"/>
    <edge from="G" to="J"/>
    <edge from="K" to="G" one-way="true"/>
    <edge from="G" to="L"/>
    <edge from="H" to="I"/>
    <edge from="H" to="L"/>
    <edge from="I" to="L" one-way="true"/>
    <edge from="J" to="K"/>
    <edge from="J" to="M"/>
    <edge from="K" to="L"/>
    <edge from="K" to="M" one-way="true"/>
  </figure>

  <figure name="Pyramid" chapter="One Way">
    <node id="A" x="50" y="0"/>
    <node id="B" x="37" y="22"/>
    <node id="C" x="63" y="22"/>
    <node id="D" x="25" y="44"/>
    <node id="E" x="50" y="44"/>
    <node id="F" x="75" y="44"/>
    <node id="G" x="12" y="66"/>
    <node id="H" x="37" y="66"/>
    <node id="I" x="63" y="66"/>
    <node id="J" x="88" y="66"/>
    <node id="K" x="0" y="88"/>
    <node id="L" x="25" y="88"/>
    <node id="M" x="50" y="88"/>
    <node id="N" x="75" y="88"/>
    <node id="O" x="100" y="88"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="B" to="C"/>
    <edge from="B" to="D" one-way="true"/>
    <edge from="B" to="E"/>
    <edge from="C" to="E"/>
    <edge from="F" to="C" one-way="true"/>
    <edge from="D" to="E"/>
    <edge from="D" to="G"/>
    <edge from="H" to="D" one-way="true"/>
    <edge from="E" to="F"/>
    <edge from="F" to="I" one-way="true"/>
    <edge from="F" to="J"/>
    <edge from="G" to="H"/>
    <edge from="G" to="K"/>
    <edge from="L" to="G" one-way="true"/>
    <edge from="H" to="L"/>
    <edge from="H" to="M"/>
    <edge from="I" to="J"/>
    <edge from="I" to="M"/>
    <edge from="I" to="N"/>
    <edge from="N" to="J" one-way="true"/>
    <edge from="J" to="O"/>
    <edge from="K" to="L"/>
    <edge from="M" to="L" one-way="true"/>
    <edge from="N" to="M" one-way="true"/>
    <edge from="N" to="O"/>
  </figure>

  <figure name="Whirlpool" chapter="One Way">
    <node id="A" x="0" y="0"/>
    <node id="B" x="50" y="0"/>
    <node id="C" x="100" y="0"/>
    <node id="D" x="25" y="25"/>
    <node id="E" x="50" y="25"/>
    <node id="F" x="75" y="25"/>
    <node id="G" x="0" y="50"/>
    <node id="H" x="25" y="50"/>
    <node id="I" x="75" y="50"/>
    <node id="J" x="100" y="50"/>
    <node id="K" x="25" y="75"/>
    <node id="L" x="50" y="75"/>
    <node id="M" x="75" y="75"/>
    <node id="N" x="0" y="100"/>
    <node id="O" x="50" y="100"/>
    <node id="P" x="100" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="G"/>
    <edge from="B" to="C"/>
    <edge from="B" to="D"/>
    <edge from="B" to="F"/>
    <edge from="C" to="J"/>
    <edge from="D" to="E"/>
    <edge from="D" to="G" one-way="true"/>
    <edge from="D" to="H" one-way="true"/>
    <edge from="E" to="F"/>
    <edge from="E" to="H"/>
    <edge from="E" to="I"/>
    <edge from="F" to="I" one-way="true"/>
    <edge from="J" to="F" one-way="true"/>
    <edge from="G" to="K"/>
    <edge from="G" to="N" one-way="true"/>
    <edge from="H" to="K" one-way="true"/>
    <edge from="H" to="L"/>
    <edge from="I" to="L"/>
    <edge from="M" to="I" one-way="true"/>
    <edge from="J" to="M"/>
    <edge from="J" to="P" one-way="true"/>
    <edge from="K" to="L"/>
    <edge from="O" to="K" one-way="true"/>
    <edge from="L" to="M"/>
    <edge from="O" to="M" one-way="true"/>
    <edge from="N" to="O"/>
    <edge from="O" to="P"/>
  </figure>

  <figure name="Quilt" chapter="One Way">
    <node id="A" x="17" y="0"/>
    <node id="B" x="50" y="0"/>
    <node id="C" x="83" y="0"/>
    <node id="D" x="0" y="17"/>
    <node id="E" x="33" y="17"/>
    <node id="F" x="67" y="17"/>
    <node id="G" x="100" y="17"/>
    <node id="H" x="17" y="33"/>
    <node id="I" x="50" y="33"/>
    <node id="J" x="83" y="33"/>
    <node id="K" x="0" y="50"/>
    <node id="L" x="33" y="50"/>
    <node id="M" x="67" y="50"/>
    <node id="N" x="100" y="50"/>
    <node id="O" x="17" y="67"/>
    <node id="P" x="50" y="67"/>
    <node id="Q" x="83" y="67"/>
    <node id="R" x="0" y="83"/>
    <node id="S" x="33" y="83"/>
    <node id="T" x="67" y="83"/>
    <node id="U" x="100" y="83"/>
    <node id="V" x="17" y="100"/>
    <node id="W" x="50" y="100"/>
    <node id="X" x="83" y="100"/>
    <edge from="D" to="A" one-way="true"/>
    <edge from="A" to="E"/>
    <edge from="B" to="E"/>
    <edge from="B" to="F"/>
    <edge from="C" to="F"/>
    <edge from="C" to="G" one-way="true"/>
    <edge from="D" to="H"/>
    <edge from="E" to="H" one-way="true"/>
    <edge from="E" to="I"/>
    <edge from="F" to="I"/>
    <edge from="F" to="J" one-way="true"/>
    <edge from="G" to="J"/>
    <edge from="H" to="K" one-way="true"/>
    <edge from="H" to="L"/>
    <edge from="I" to="L"/>
    <edge from="I" to="M"/>
    <edge from="J" to="M"/>
    <edge from="J" to="N" one-way="true"/>
    <edge from="K" to="O"/>
    <edge from="L" to="O"/>
    <edge from="P" to="L" one-way="true"/>
    <edge from="M" to="P" one-way="true"/>
    <edge from="M" to="Q"/>
    <edge from="N" to="Q"/>
    <edge from="O" to="R" one-way="true"/>
    <edge from="O" to="S"/>
    <edge from="P" to="S"/>
    <edge from="P" to="T"/>
    <edge from="Q" to="T"/>
    <edge from="Q" to="U" one-way="true"/>
    <edge from="R" to="V"/>
    <edge from="S" to="V"/>
    <edge from="S" to="W" one-way="true"/>
    <edge from="W" to="T" one-way="true"/>
    <edge from="T" to="X"/>
    <edge from="U" to="X"/>
  </figure>

  <figure name="Mandala" chapter="Masterworks">
    <node id="A" x="50" y="0"/>
    <node id="B" x="15" y="15"/>
    <node id="C" x="85" y="15"/>
    <node id="D" x="39" y="22"/>
    <node id="E" x="61" y="22"/>
    <node id="F" x="22" y="39"/>
    <node id="G" x="78" y="39"/>
    <node id="H" x="0" y="50"/>
    <node id="I" x="50" y="50"/>
    <node id="J" x="100" y="50"/>
    <node id="K" x="22" y="61"/>
    <node id="L" x="78" y="61"/>
    <node id="M" x="39" y="78"/>
    <node id="N" x="61" y="78"/>
    <node id="O" x="15" y="85"/>
    <node id="P" x="85" y="85"/>
    <node id="Q" x="50" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="D"/>
    <edge from="F" to="B" one-way="true"/>
    <edge from="B" to="H"/>
    <edge from="C" to="E"/>
    <edge from="G" to="C" one-way="true"/>
    <edge from="C" to="J"/>
    <edge from="E" to="D" one-way="true"/>
    <edge from="D" to="F"/>
    <edge from="E" to="G"/>
    <edge from="E" to="I"/>
    <edge from="F" to="H"/>
    <edge from="F" to="I"/>
    <edge from="F" to="K"/>
    <edge from="G" to="J" one-way="true"/>
    <edge from="G" to="L"/>
    <edge from="H" to="K"/>
    <edge from="H" to="O"/>
    <edge from="I" to="L"/>
    <edge from="I" to="M"/>
    <edge from="J" to="L"/>
    <edge from="J" to="P"/>
    <edge from="K" to="M"/>
    <edge from="K" to="O"/>
    <edge from="L" to="N" times="2"/>
    <edge from="L" to="P"/>
    <edge from="M" to="N" times="2"/>
    <edge from="M" to="O"/>
    <edge from="M" to="Q"/>
    <edge from="N" to="P"/>
    <edge from="N" to="Q"/>
    <edge from="O" to="Q"/>
    <edge from="P" to="Q"/>
  </figure>

  <figure name="Cobweb" chapter="Masterworks">
    <node id="A" x="25" y="0"/>
    <node id="B" x="75" y="0"/>
    <node id="C" x="33" y="14"/>
    <node id="D" x="67" y="14"/>
    <node id="E" x="41" y="28"/>
    <node id="F" x="59" y="28"/>
    <node id="G" x="0" y="43"/>
    <node id="H" x="16" y="43"/>
    <node id="I" x="33" y="43"/>
    <node id="J" x="50" y="43"/>
    <node id="K" x="67" y="43"/>
    <node id="L" x="84" y="43"/>
    <node id="M" x="100" y="43"/>
    <node id="N" x="41" y="58"/>
    <node id="O" x="59" y="58"/>
    <node id="P" x="33" y="72"/>
    <node id="Q" x="67" y="72"/>
    <node id="R" x="25" y="87"/>
    <node id="S" x="75" y="87"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="G"/>
    <edge from="B" to="D"/>
    <edge from="B" to="M" times="2"/>
    <edge from="C" to="D"/>
    <edge from="C" to="E"/>
    <edge from="H" to="C" one-way="true"/>
    <edge from="D" to="F"/>
    <edge from="L" to="D" one-way="true"/>
    <edge from="E" to="F"/>
    <edge from="E" to="I"/>
    <edge from="E" to="J"/>
    <edge from="F" to="J"/>
    <edge from="F" to="K"/>
    <edge from="G" to="H"/>
    <edge from="G" to="R"/>
    <edge from="H" to="I"/>
    <edge from="H" to="P"/>
    <edge from="I" to="J"/>
    <edge from="I" to="N"/>
    <edge from="J" to="K"/>
    <edge from="J" to="N"/>
    <edge from="J" to="O"/>
    <edge from="K" to="L"/>
    <edge from="K" to="O"/>
    <edge from="L" to="M"/>
    <edge from="L" to="Q"/>
    <edge from="M" to="S"/>
    <edge from="N" to="O"/>
    <edge from="N" to="P"/>
    <edge from="O" to="Q"/>
    <edge from="Q" to="P" one-way="true"/>
    <edge from="P" to="R"/>
    <edge from="Q" to="S"/>
    <edge from="R" to="S" one-way="true" times="2"/>
  </figure>

  <figure name="Owl" chapter="Masterworks">
    <node id="A" x="10" y="0"/>
    <node id="B" x="90" y="0"/>
    <node id="C" x="50" y="14"/>
    <node id="D" x="30" y="19"/>
    <node id="E" x="70" y="19"/>
    <node id="F" x="10" y="32"/>
    <node id="G" x="90" y="32"/>
    <node id="H" x="50" y="34"/>
    <node id="I" x="30" y="46"/>
    <node id="J" x="70" y="46"/>
    <node id="K" x="50" y="58"/>
    <node id="L" x="6" y="64"/>
    <node id="M" x="94" y="64"/>
    <node id="N" x="28" y="70"/>
    <node id="O" x="72" y="70"/>
    <node id="P" x="30" y="100"/>
    <node id="Q" x="50" y="100"/>
    <node id="R" x="70" y="100"/>
    <edge from="A" to="C"/>
    <edge from="A" to="F" one-way="true"/>
    <edge from="B" to="C"/>
    <edge from="B" to="G" one-way="true"/>
    <edge from="C" to="D" times="2"/>
    <edge from="C" to="E" times="2"/>
    <edge from="F" to="D" one-way="true"/>
    <edge from="D" to="H"/>
    <edge from="E" to="G" one-way="true"/>
    <edge from="E" to="H"/>
    <edge from="F" to="I"/>
    <edge from="F" to="L" times="2"/>
    <edge from="F" to="N"/>
    <edge from="G" to="J"/>
    <edge from="G" to="M" times="2"/>
    <edge from="G" to="O"/>
    <edge from="H" to="I"/>
    <edge from="H" to="J"/>
    <edge from="H" to="K" times="2"/>
    <edge from="I" to="K"/>
    <edge from="J" to="K"/>
    <edge from="K" to="N"/>
    <edge from="K" to="O"/>
    <edge from="L" to="N"/>
    <edge from="L" to="P"/>
    <edge from="M" to="O"/>
    <edge from="M" to="R"/>
    <edge from="N" to="P" times="2"/>
    <edge from="N" to="Q"/>
    <edge from="O" to="Q"/>
    <edge from="O" to="R" times="2"/>
    <edge from="P" to="Q"/>
    <edge from="Q" to="R"/>
  </figure>

  <figure name="Fox" chapter="Masterworks">
    <node id="A" x="8" y="0"/>
    <node id="B" x="92" y="0"/>
    <node id="C" x="33" y="25"/>
    <node id="D" x="50" y="25"/>
    <node id="E" x="67" y="25"/>
    <node id="F" x="10" y="38"/>
    <node id="G" x="90" y="38"/>
    <node id="H" x="31" y="54"/>
    <node id="I" x="69" y="54"/>
    <node id="J" x="0" y="58"/>
    <node id="K" x="100" y="58"/>
    <node id="L" x="38" y="83"/>
    <node id="M" x="62" y="83"/>
    <node id="N" x="50" y="96"/>
    <edge from="A" to="C"/>
    <edge from="A" to="F"/>
    <edge from="B" to="E"/>
    <edge from="B" to="G"/>
    <edge from="C" to="D"/>
    <edge from="F" to="C" one-way="true"/>
    <edge from="H" to="C" one-way="true"/>
    <edge from="D" to="E"/>
    <edge from="D" to="H"/>
    <edge from="D" to="I"/>
    <edge from="E" to="G"/>
    <edge from="I" to="E" one-way="true"/>
    <edge from="F" to="H"/>
    <edge from="F" to="J"/>
    <edge from="G" to="I"/>
    <edge from="G" to="K"/>
    <edge from="H" to="J"/>
    <edge from="H" to="L" times="2"/>
    <edge from="I" to="K"/>
    <edge from="M" to="I" one-way="true" times="2"/>
    <edge from="J" to="L"/>
    <edge from="K" to="M"/>
    <edge from="L" to="M" times="2"/>
    <edge from="L" to="N"/>
    <edge from="M" to="N"/>
  </figure>

  <figure name="Crab" chapter="Masterworks">
    <node id="A" x="9" y="0"/>
    <node id="B" x="91" y="0"/>
    <node id="C" x="35" y="4"/>
    <node id="D" x="65" y="4"/>
    <node id="E" x="19" y="13"/>
    <node id="F" x="81" y="13"/>
    <node id="G" x="0" y="17"/>
    <node id="H" x="100" y="17"/>
    <node id="I" x="18" y="29"/>
    <node id="J" x="82" y="29"/>
    <node id="K" x="31" y="37"/>
    <node id="L" x="50" y="37"/>
    <node id="M" x="69" y="37"/>
    <node id="N" x="2" y="50"/>
    <node id="O" x="98" y="50"/>
    <node id="P" x="20" y="54"/>
    <node id="Q" x="50" y="54"/>
    <node id="R" x="80" y="54"/>
    <node id="S" x="0" y="69"/>
    <node id="T" x="100" y="69"/>
    <node id="U" x="31" y="72"/>
    <node id="V" x="69" y="72"/>
    <node id="W" x="13" y="76"/>
    <node id="X" x="87" y="76"/>
    <node id="Y" x="17" y="92"/>
    <node id="Z" x="83" y="92"/>
    <edge from="A" to="E"/>
    <edge from="A" to="G"/>
    <edge from="B" to="F"/>
    <edge from="B" to="H"/>
    <edge from="C" to="E"/>
    <edge from="C" to="I"/>
    <edge from="D" to="F"/>
    <edge from="D" to="J"/>
    <edge from="G" to="I"/>
    <edge from="H" to="J"/>
    <edge from="I" to="K"/>
    <edge from="J" to="M"/>
    <edge from="K" to="L"/>
    <edge from="K" to="P"/>
    <edge from="K" to="Q"/>
    <edge from="L" to="M"/>
    <edge from="M" to="Q"/>
    <edge from="M" to="R"/>
    <edge from="N" to="P"/>
    <edge from="S" to="N" one-way="true"/>
    <edge from="O" to="R"/>
    <edge from="T" to="O" one-way="true"/>
    <edge from="P" to="Q" one-way="true"/>
    <edge from="P" to="S" one-way="true"/>
    <edge from="P" to="U" times="2"/>
    <edge from="R" to="Q" one-way="true"/>
    <edge from="Q" to="U"/>
    <edge from="Q" to="V"/>
    <edge from="R" to="T" one-way="true"/>
    <edge from="R" to="V" times="2"/>
    <edge from="U" to="V"/>
    <edge from="U" to="W"/>
    <edge from="U" to="Y"/>
    <edge from="V" to="X"/>
    <edge from="V" to="Z"/>
    <edge from="W" to="Y"/>
    <edge from="X" to="Z"/>
  </figure>

  <figure name="Elephant" chapter="Masterworks">
    <node id="A" x="41" y="0"/>
    <node id="B" x="16" y="4"/>
    <node id="C" x="82" y="6"/>
    <node id="D" x="25" y="22"/>
    <node id="E" x="57" y="24"/>
    <node id="F" x="0" y="27"/>
    <node id="G" x="100" y="27"/>
    <node id="H" x="15" y="45"/>
    <node id="I" x="31" y="45"/>
    <node id="J" x="51" y="57"/>
    <node id="K" x="76" y="57"/>
    <node id="L" x="16" y="69"/>
    <node id="M" x="0" y="73"/>
    <node id="N" x="29" y="82"/>
    <node id="O" x="49" y="82"/>
    <node id="P" x="80" y="82"/>
    <node id="Q" x="100" y="82"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="D"/>
    <edge from="B" to="F"/>
    <edge from="E" to="C" one-way="true"/>
    <edge from="G" to="C" one-way="true"/>
    <edge from="C" to="K"/>
    <edge from="F" to="D" one-way="true"/>
    <edge from="D" to="I" one-way="true"/>
    <edge from="I" to="E" one-way="true" times="2"/>
    <edge from="E" to="J"/>
    <edge from="E" to="K"/>
    <edge from="F" to="H" times="2"/>
    <edge from="F" to="M"/>
    <edge from="G" to="K" times="2"/>
    <edge from="G" to="Q"/>
    <edge from="H" to="I"/>
    <edge from="H" to="L"/>
    <edge from="I" to="J"/>
    <edge from="I" to="N"/>
    <edge from="J" to="K" one-way="true"/>
    <edge from="J" to="O"/>
    <edge from="K" to="P"/>
    <edge from="L" to="M"/>
    <edge from="N" to="O"/>
    <edge from="P" to="Q"/>
  </figure>

  <figure name="Cathedral" chapter="Masterworks">
    <node id="A" x="15" y="0"/>
    <node id="B" x="85" y="0"/>
    <node id="C" x="50" y="26"/>
    <node id="D" x="0" y="30"/>
    <node id="E" x="30" y="30"/>
    <node id="F" x="70" y="30"/>
    <node id="G" x="100" y="30"/>
    <node id="H" x="30" y="48"/>
    <node id="I" x="50" y="48"/>
    <node id="J" x="70" y="48"/>
    <node id="K" x="0" y="66"/>
    <node id="L" x="100" y="66"/>
    <node id="M" x="50" y="68"/>
    <node id="N" x="30" y="82"/>
    <node id="O" x="70" y="82"/>
    <node id="P" x="0" y="100"/>
    <node id="Q" x="30" y="100"/>
    <node id="R" x="70" y="100"/>
    <node id="S" x="100" y="100"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="F"/>
    <edge from="B" to="G"/>
    <edge from="C" to="H"/>
    <edge from="C" to="I"/>
    <edge from="C" to="J"/>
    <edge from="D" to="E"/>
    <edge from="H" to="D" one-way="true"/>
    <edge from="D" to="K"/>
    <edge from="E" to="H" times="2"/>
    <edge from="F" to="G"/>
    <edge from="F" to="J" times="2"/>
    <edge from="J" to="G" one-way="true"/>
    <edge from="G" to="L"/>
    <edge from="I" to="H" one-way="true"/>
    <edge from="H" to="K" one-way="true"/>
    <edge from="H" to="M"/>
    <edge from="H" to="N"/>
    <edge from="I" to="J" one-way="true"/>
    <edge from="I" to="M"/>
    <edge from="J" to="L" one-way="true"/>
    <edge from="J" to="M"/>
    <edge from="J" to="O"/>
    <edge from="K" to="N"/>
    <edge from="K" to="P"/>
    <edge from="L" to="O"/>
    <edge from="L" to="S"/>
    <edge from="M" to="N"/>
    <edge from="M" to="O" times="2"/>
    <edge from="N" to="P"/>
    <edge from="N" to="Q"/>
    <edge from="O" to="R"/>
    <edge from="O" to="S"/>
    <edge from="P" to="Q" times="2"/>
    <edge from="Q" to="R"/>
    <edge from="R" to="S" times="2"/>
  </figure>

  <figure name="Galleon" chapter="Masterworks">
    <node id="A" x="69" y="0"/>
    <node id="B" x="52" y="7"/>
    <node id="C" x="28" y="13"/>
    <node id="D" x="69" y="15"/>
    <node id="E" x="85" y="20"/>
    <node id="F" x="14" y="24"/>
    <node id="G" x="42" y="24"/>
    <node id="H" x="91" y="46"/>
    <node id="I" x="9" y="48"/>
    <node id="J" x="44" y="48"/>
    <node id="K" x="28" y="52"/>
    <node id="L" x="69" y="52"/>
    <node id="M" x="100" y="57"/>
    <node id="N" x="0" y="61"/>
    <node id="O" x="28" y="69"/>
    <node id="P" x="69" y="69"/>
    <node id="Q" x="17" y="93"/>
    <node id="R" x="50" y="93"/>
    <node id="S" x="83" y="93"/>
    <edge from="A" to="B"/>
    <edge from="A" to="D"/>
    <edge from="B" to="D"/>
    <edge from="C" to="F"/>
    <edge from="C" to="G" times="2"/>
    <edge from="C" to="K"/>
    <edge from="D" to="E"/>
    <edge from="L" to="D" one-way="true"/>
    <edge from="E" to="H"/>
    <edge from="F" to="I"/>
    <edge from="G" to="J"/>
    <edge from="H" to="L"/>
    <edge from="K" to="I" one-way="true"/>
    <edge from="J" to="K"/>
    <edge from="K" to="O"/>
    <edge from="L" to="P" times="2"/>
    <edge from="M" to="P"/>
    <edge from="M" to="S"/>
    <edge from="N" to="O"/>
    <edge from="N" to="Q"/>
    <edge from="O" to="P"/>
    <edge from="O" to="Q" times="2"/>
    <edge from="O" to="R"/>
    <edge from="R" to="P" one-way="true"/>
    <edge from="P" to="S"/>
    <edge from="Q" to="R"/>
    <edge from="R" to="S" one-way="true"/>
  </figure>

  <figure name="Robot" chapter="Masterworks">
    <node id="A" x="50" y="0"/>
    <node id="B" x="32" y="15"/>
    <node id="C" x="50" y="15"/>
    <node id="D" x="68" y="15"/>
    <node id="E" x="32" y="31"/>
    <node id="F" x="50" y="31"/>
    <node id="G" x="68" y="31"/>
    <node id="H" x="26" y="46"/>
    <node id="I" x="50" y="46"/>
    <node id="J" x="74" y="46"/>
    <node id="K" x="4" y="56"/>
    <node id="L" x="96" y="56"/>
    <node id="M" x="50" y="63"/>
    <node id="N" x="8" y="76"/>
    <node id="O" x="92" y="76"/>
    <node id="P" x="26" y="80"/>
    <node id="Q" x="50" y="80"/>
    <node id="R" x="74" y="80"/>
    <node id="S" x="20" y="100"/>
    <node id="T" x="40" y="100"/>
    <node id="U" x="60" y="100"/>
    <node id="V" x="80" y="100"/>
    <edge from="A" to="C" times="2"/>
    <edge from="B" to="C"/>
    <edge from="B" to="E"/>
    <edge from="C" to="D"/>
    <edge from="D" to="G"/>
    <edge from="E" to="F"/>
    <edge from="F" to="G"/>
    <edge from="F" to="I" times="2"/>
    <edge from="H" to="I"/>
    <edge from="H" to="K"/>
    <edge from="H" to="M"/>
    <edge from="H" to="N"/>
    <edge from="H" to="P" times="2"/>
    <edge from="I" to="J"/>
    <edge from="J" to="L"/>
    <edge from="J" to="M"/>
    <edge from="J" to="O"/>
    <edge from="J" to="R"/>
    <edge from="N" to="K" one-way="true"/>
    <edge from="O" to="L" one-way="true"/>
    <edge from="M" to="P"/>
    <edge from="M" to="R"/>
    <edge from="P" to="Q"/>
    <edge from="P" to="S"/>
    <edge from="P" to="T"/>
    <edge from="Q" to="R"/>
    <edge from="R" to="U"/>
    <edge from="R" to="V"/>
    <edge from="T" to="S" one-way="true"/>
    <edge from="V" to="U" one-way="true"/>
  </figure>

  <figure name="Honeycomb" chapter="Masterworks">
    <node id="A" x="33" y="0"/>
    <node id="B" x="67" y="0"/>
    <node id="C" x="17" y="10"/>
    <node id="D" x="50" y="10"/>
    <node id="E" x="83" y="10"/>
    <node id="F" x="17" y="29"/>
    <node id="G" x="50" y="29"/>
    <node id="H" x="83" y="29"/>
    <node id="I" x="0" y="38"/>
    <node id="J" x="33" y="38"/>
    <node id="K" x="67" y="38"/>
    <node id="L" x="100" y="38"/>
    <node id="M" x="0" y="58"/>
    <node id="N" x="33" y="58"/>
    <node id="O" x="67" y="58"/>
    <node id="P" x="100" y="58"/>
    <node id="Q" x="17" y="67"/>
    <node id="R" x="50" y="67"/>
    <node id="S" x="83" y="67"/>
    <node id="T" x="17" y="87"/>
    <node id="U" x="50" y="87"/>
    <node id="V" x="83" y="87"/>
    <node id="W" x="33" y="96"/>
    <node id="X" x="67" y="96"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D" one-way="true"/>
    <edge from="B" to="D" one-way="true"/>
    <edge from="B" to="E"/>
    <edge from="C" to="F"/>
    <edge from="D" to="G" times="2"/>
    <edge from="E" to="H"/>
    <edge from="F" to="I"/>
    <edge from="F" to="J"/>
    <edge from="G" to="J"/>
    <edge from="G" to="K"/>
    <edge from="H" to="K" times="2"/>
    <edge from="H" to="L"/>
    <edge from="I" to="M"/>
    <edge from="J" to="N"/>
    <edge from="K" to="O"/>
    <edge from="L" to="P"/>
    <edge from="M" to="Q" one-way="true"/>
    <edge from="N" to="Q" times="2"/>
    <edge from="N" to="R"/>
    <edge from="O" to="R"/>
    <edge from="O" to="S" times="2"/>
    <edge from="S" to="P" one-way="true"/>
    <edge from="T" to="Q" one-way="true"/>
    <edge from="R" to="U" times="2"/>
    <edge from="S" to="V" one-way="true"/>
    <edge from="T" to="W"/>
    <edge from="U" to="W"/>
    <edge from="U" to="X"/>
    <edge from="V" to="X"/>
  </figure>

  <figure name="Football" chapter="Masterworks">
    <node id="A" x="50" y="0"/>
    <node id="B" x="21" y="10"/>
    <node id="C" x="79" y="10"/>
    <node id="D" x="50" y="20"/>
    <node id="E" x="30" y="23"/>
    <node id="F" x="70" y="23"/>
    <node id="G" x="2" y="35"/>
    <node id="H" x="50" y="35"/>
    <node id="I" x="98" y="35"/>
    <node id="J" x="21" y="41"/>
    <node id="K" x="79" y="41"/>
    <node id="L" x="36" y="45"/>
    <node id="M" x="64" y="45"/>
    <node id="N" x="18" y="60"/>
    <node id="O" x="82" y="60"/>
    <node id="P" x="41" y="62"/>
    <node id="Q" x="59" y="62"/>
    <node id="R" x="2" y="65"/>
    <node id="S" x="98" y="65"/>
    <node id="T" x="32" y="74"/>
    <node id="U" x="68" y="74"/>
    <node id="V" x="50" y="84"/>
    <node id="W" x="21" y="90"/>
    <node id="X" x="79" y="90"/>
    <node id="Y" x="50" y="100"/>
    <edge from="A" to="B"/>
    <edge from="A" to="C"/>
    <edge from="A" to="D" one-way="true"/>
    <edge from="B" to="E"/>
    <edge from="B" to="G" times="2"/>
    <edge from="C" to="F"/>
    <edge from="C" to="I" times="2"/>
    <edge from="D" to="E" one-way="true"/>
    <edge from="D" to="F" one-way="true"/>
    <edge from="D" to="H"/>
    <edge from="E" to="J" times="2"/>
    <edge from="F" to="K" times="2"/>
    <edge from="G" to="J"/>
    <edge from="G" to="R"/>
    <edge from="H" to="L"/>
    <edge from="H" to="M" times="2"/>
    <edge from="I" to="K"/>
    <edge from="I" to="S"/>
    <edge from="J" to="L"/>
    <edge from="J" to="N" times="2"/>
    <edge from="K" to="M"/>
    <edge from="K" to="O" times="2"/>
    <edge from="L" to="P"/>
    <edge from="M" to="Q"/>
    <edge from="N" to="R"/>
    <edge from="T" to="N" one-way="true"/>
    <edge from="O" to="S"/>
    <edge from="U" to="O" one-way="true"/>
    <edge from="P" to="Q" times="2"/>
    <edge from="P" to="T"/>
    <edge from="Q" to="U"/>
    <edge from="R" to="W" times="2"/>
    <edge from="S" to="X" times="2"/>
    <edge from="V" to="T" one-way="true"/>
    <edge from="T" to="W"/>
    <edge from="U" to="V" one-way="true"/>
    <edge from="U" to="X"/>
    <edge from="V" to="Y" times="2"/>
    <edge from="W" to="Y"/>
    <edge from="Y" to="X" one-way="true"/>
  </figure>

  <figure name="Rose Window" chapter="Masterworks">
    <node id="A" x="50" y="0"/>
    <node id="B" x="25" y="7"/>
    <node id="C" x="75" y="7"/>
    <node id="D" x="33" y="21"/>
    <node id="E" x="67" y="21"/>
    <node id="F" x="7" y="25"/>
    <node id="G" x="93" y="25"/>
    <node id="H" x="50" y="31"/>
    <node id="I" x="33" y="40"/>
    <node id="J" x="67" y="40"/>
    <node id="K" x="0" y="50"/>
    <node id="L" x="17" y="50"/>
    <node id="M" x="50" y="50"/>
    <node id="N" x="83" y="50"/>
    <node id="O" x="100" y="50"/>
    <node id="P" x="33" y="60"/>
    <node id="Q" x="67" y="60"/>
    <node id="R" x="50" y="69"/>
    <node id="S" x="7" y="75"/>
    <node id="T" x="93" y="75"/>
    <node id="U" x="33" y="79"/>
    <node id="V" x="67" y="79"/>
    <node id="W" x="25" y="93"/>
    <node id="X" x="75" y="93"/>
    <node id="Y" x="50" y="100"/>
    <edge from="B" to="A" one-way="true"/>
    <edge from="C" to="A" one-way="true"/>
    <edge from="A" to="D"/>
    <edge from="A" to="E"/>
    <edge from="B" to="D" times="2"/>
    <edge from="B" to="F"/>
    <edge from="C" to="E" times="2"/>
    <edge from="C" to="G"/>
    <edge from="D" to="F"/>
    <edge from="D" to="H"/>
    <edge from="D" to="I"/>
    <edge from="E" to="G"/>
    <edge from="E" to="H"/>
    <edge from="E" to="J"/>
    <edge from="F" to="K"/>
    <edge from="F" to="L" one-way="true"/>
    <edge from="N" to="G" one-way="true"/>
    <edge from="G" to="O"/>
    <edge from="H" to="I"/>
    <edge from="H" to="J"/>
    <edge from="H" to="M"/>
    <edge from="I" to="L"/>
    <edge from="I" to="M"/>
    <edge from="I" to="P" times="2"/>
    <edge from="J" to="M"/>
    <edge from="J" to="N"/>
    <edge from="J" to="Q" times="2"/>
    <edge from="K" to="L" times="2"/>
    <edge from="S" to="K" one-way="true"/>
    <edge from="L" to="P"/>
    <edge from="L" to="S"/>
    <edge from="P" to="M" one-way="true"/>
    <edge from="M" to="Q" one-way="true"/>
    <edge from="M" to="R"/>
    <edge from="N" to="O" times="2"/>
    <edge from="N" to="Q"/>
    <edge from="N" to="T"/>
    <edge from="O" to="T" one-way="true"/>
    <edge from="P" to="R"/>
    <edge from="P" to="U"/>
    <edge from="Q" to="R"/>
    <edge from="Q" to="V"/>
    <edge from="R" to="U"/>
    <edge from="R" to="V"/>
    <edge from="U" to="S" one-way="true"/>
    <edge from="S" to="W" one-way="true"/>
    <edge from="V" to="T" one-way="true"/>
    <edge from="T" to="X" one-way="true"/>
    <edge from="U" to="W" times="2"/>
    <edge from="U" to="Y"/>
    <edge from="V" to="X" times="2"/>
    <edge from="V" to="Y"/>
    <edge from="W" to="Y"/>
    <edge from="X" to="Y"/>
  </figure>
</arcade>
