<?xml version="1.0" encoding="UTF-8"?>
<arcade version="1">
  <shape name="Plus" color="#e5484d">
    .#.
    ###
    .#.
  </shape>

  <shape name="Dot" color="#e5484d">
    #
  </shape>

  <shape name="Domino" color="#b08558">
    ##
  </shape>

  <shape name="Bar" color="#8d97ab">
    ###
  </shape>

  <shape name="Corner" color="#9cb82e">
    #.
    ##
  </shape>

  <shape name="Beam">
    #####
  </shape>

  <shape name="Thumb">
    ##.
    ###
  </shape>

  <shape name="Cup">
    #.#
    ###
  </shape>

  <shape name="Hook">
    ...#
    ####
  </shape>

  <shape name="Branch">
    ..#.
    ####
  </shape>

  <shape name="Snake">
    ##..
    .###
  </shape>

  <shape name="Bracket">
    #..
    #..
    ###
  </shape>

  <shape name="Stairs" color="#b08558">
    #..
    ##.
    .##
  </shape>

  <shape name="Hammer" color="#8d97ab">
    .#.
    .#.
    ###
  </shape>

  <tetris name="Compass" rows="13" columns="13">
    <level speed="1" lines="3"/>
    <level speed="1" lines="3" direction="left"/>
    <level speed="2" lines="3" direction="up"/>
    <level speed="2" lines="3" direction="right" bonus="true"/>
  </tetris>

  <tetris name="Matchbox" rows="9" columns="5">
    <level speed="1" lines="6">
      <piece shape="Dot"/>
      <piece shape="Domino"/>
      <piece shape="Bar"/>
      <piece shape="Corner"/>
    </level>
    <level speed="2" lines="8">
      <piece shape="Domino"/>
      <piece shape="Bar"/>
      <piece shape="Corner"/>
      <piece shape="O"/>
    </level>
    <level speed="3" lines="10" bonus="true">
      <piece shape="Dot"/>
      <piece shape="Domino"/>
      <piece shape="Corner"/>
      <piece shape="T"/>
      <piece shape="J"/>
      <piece shape="L"/>
    </level>
  </tetris>

  <tetris name="Moving Targets" rows="20" columns="10">
    <level speed="1" lines="4" obstacles="2" bonus="true"/>
    <level speed="2" lines="5" obstacles="3" bonus="true">
      <piece shape="I"/>
      <piece shape="O"/>
      <piece shape="T"/>
      <piece shape="J"/>
      <piece shape="L"/>
      <piece shape="Corner"/>
      <piece shape="Domino"/>
    </level>
    <level speed="3" lines="6" obstacles="5" bonus="true">
      <piece shape="I"/>
      <piece shape="T"/>
      <piece shape="J"/>
      <piece shape="L"/>
      <piece shape="Corner"/>
      <piece shape="Domino"/>
      <piece shape="Dot"/>
    </level>
  </tetris>

  <tetris name="High Five" rows="22" columns="12">
    <level speed="1" lines="4" bonus="true">
      <piece shape="Beam"/>
      <piece shape="Thumb"/>
      <piece shape="Cup"/>
      <piece shape="Hook"/>
    </level>
    <level speed="2" lines="5" bonus="true">
      <piece shape="Beam"/>
      <piece shape="Thumb"/>
      <piece shape="Cup"/>
      <piece shape="Hook"/>
      <piece shape="Branch"/>
      <piece shape="Snake"/>
      <piece shape="Bracket"/>
    </level>
    <level speed="2" lines="6" bonus="true">
      <piece shape="Beam"/>
      <piece shape="Thumb"/>
      <piece shape="Cup"/>
      <piece shape="Hook"/>
      <piece shape="Branch"/>
      <piece shape="Snake"/>
      <piece shape="Bracket"/>
      <piece shape="Stairs"/>
      <piece shape="Hammer"/>
      <piece shape="Plus"/>
    </level>
  </tetris>

  <tetris name="Pair Programming" rows="20" columns="14">
    <level speed="1" lines="4" pieces="2">
      <piece shape="I"/>
      <piece shape="O"/>
      <piece shape="Bar"/>
      <piece shape="Corner"/>
    </level>
    <level speed="1" lines="6" pieces="2" bonus="true"/>
    <level speed="2" lines="8" pieces="2" bonus="true"/>
  </tetris>

  <tetris name="Special" rows="16" columns="16">
    <level speed="1" lines="3" direction="left" bonus="true">
      <piece shape="I"/>
      <piece shape="O"/>
      <piece shape="T"/>
      <piece shape="S"/>
      <piece shape="Z"/>
      <piece shape="J"/>
      <piece shape="L"/>
      <piece shape="Plus"/>
    </level>
    <level speed="1" lines="3" direction="up" obstacles="3" bonus="true">
      <piece shape="I"/>
      <piece shape="O"/>
      <piece shape="T"/>
      <piece shape="J"/>
      <piece shape="L"/>
      <piece shape="Corner"/>
      <piece shape="Plus"/>
    </level>
    <level speed="1" lines="3" direction="left" obstacles="3" pieces="2" bonus="true">
      <piece shape="I"/>
      <piece shape="O"/>
      <piece shape="T"/>
      <piece shape="J"/>
      <piece shape="L"/>
      <piece shape="Corner"/>
      <piece shape="Domino"/>
      <piece shape="Plus"/>
    </level>
  </tetris>

  <tetris name="Three Steps" rows="20" columns="10">
    <level speed="1" lines="5"/>
    <level speed="3" lines="8"/>
    <level speed="6" lines="10"/>
  </tetris>
</arcade>
