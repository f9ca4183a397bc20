/** What a new pack starts as: one of everything, and playable as it stands. */
export const EXAMPLE_PACK = `<?xml version="1.0" encoding="UTF-8"?>
<arcade version="1">
  <!-- Draw a shape with # for a cell and . for a gap. -->
  <shape name="Corner" color="#e5484d">
    #.
    ##
  </shape>

  <!-- A level without pieces of its own gets the standard seven: I O T S Z J L. -->
  <tetris name="My Game" rows="20" columns="10">
    <level speed="2" lines="5">
      <piece shape="I"/>
      <piece shape="O"/>
      <piece shape="T"/>
      <piece shape="Corner"/>
    </level>
  </tetris>

  <!-- A figure for One Touch, to be drawn in one stroke. -->
  <figure name="Kite">
    <node id="a" x="50" y="10"/>
    <node id="b" x="20" y="40"/>
    <node id="c" x="80" y="40"/>
    <node id="d" x="50" y="90"/>
    <edge from="a" to="b"/>
    <edge from="a" to="c"/>
    <edge from="b" to="c"/>
    <edge from="b" to="d"/>
    <edge from="c" to="d"/>
  </figure>
</arcade>
`;
