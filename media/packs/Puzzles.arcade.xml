<?xml version="1.0" encoding="UTF-8"?>
<arcade version="1">
  <shape name="Plus" color="#e5484d">
    .#.
    ###
    .#.
  </shape>

  <shape name="Dot" color="#dcb430">
    #
  </shape>

  <shape name="Cup" color="#1fb0aa">
    #.#
    ###
  </shape>

  <shape name="Corner" color="#9cb82e">
    #.
    ##
  </shape>

  <tetris name="Step Aside" rows="12" columns="10" chapter="First steps">
    <level lines="1" queue="I" hint="Move the piece over the gap, and hard drop it.">
      <board>
        ....######
      </board>
    </level>
  </tetris>

  <tetris name="About Turn" rows="12" columns="10" chapter="First steps">
    <level lines="2" queue="T" hint="Turn the T until it points down, and drop it.">
      <board>
        ###...####
        ####.#####
      </board>
    </level>
  </tetris>

  <tetris name="Wait Your Turn" rows="12" columns="10" chapter="First steps">
    <level perfect="true" queue="I,O" hint="The I does not fit. Hold it, and the square comes instead.">
      <board>
        ####..####
        ####..####
      </board>
    </level>
  </tetris>

  <tetris name="The Well" rows="12" columns="10" chapter="First steps">
    <level lines="4" queue="I" hint="Stand the I up, and drop it down the open column.">
      <board>
        #########.
        #########.
        #########.
        #########.
      </board>
    </level>
  </tetris>

  <tetris name="Keep It Open" rows="12" columns="10" chapter="First steps">
    <level lines="4" queue="O,I" hint="Fill the gap with the square, and leave the last column for the I.">
      <board>
        #######...
        #######...
        #########.
        #########.
      </board>
    </level>
  </tetris>

  <tetris name="Under the Eaves" rows="12" columns="10" chapter="Tucks">
    <level lines="2" queue="O,O" hint="Soft drop the first square all the way down, then slide it under the roof.">
      <board>
        ######..##
        ####....##
        ####....##
      </board>
    </level>
  </tetris>

  <tetris name="Letterbox" rows="12" columns="10" chapter="Tucks">
    <level lines="1" queue="I,I" hint="A piece that has landed can still slide. Post the first one as far as it goes.">
      <board>
        .#####....
        ##........
      </board>
    </level>
  </tetris>

  <tetris name="Boot" rows="12" columns="10" chapter="Tucks">
    <level lines="3" queue="L,I" hint="Stand the L up, let it down, and push its foot into the notch.">
      <board>
        ####..####
        ####..####
        ####...###
      </board>
    </level>
  </tetris>

  <tetris name="Both Sides" rows="12" columns="10" chapter="Tucks">
    <level lines="2" queue="O,J,L" hint="The square comes too early. Hold it until both notches are filled.">
      <board>
        ###....###
        ##......##
      </board>
    </level>
  </tetris>

  <tetris name="Nose First" rows="12" columns="10" chapter="Tucks">
    <level lines="3" queue="T,I,J" hint="The T goes in sideways. What is left then fits one of the other two.">
      <board>
        #####...##
        ####....##
        #####...##
      </board>
    </level>
  </tetris>

  <tetris name="First Spin" rows="12" columns="10" chapter="T-spins">
    <level lines="1" queue="T" hint="Point the T away from the roof, soft drop it into the slot, and turn it once more.">
      <board>
        ###.......
        ##...#####
        ###.####.#
      </board>
    </level>
  </tetris>

  <tetris name="Double" rows="12" columns="10" chapter="T-spins">
    <level lines="2" queue="T" hint="The same turn from the other side, and both rows are ready.">
      <board>
        .......###
        #####...##
        ######.###
      </board>
    </level>
  </tetris>

  <tetris name="Two Jobs" rows="12" columns="10" chapter="T-spins">
    <level lines="2" queue="L,T,J" hint="One slot takes a spin, and the other gap takes just one of the other pieces.">
      <board>
        .....##...
        #...##...#
        #.#####.##
      </board>
    </level>
  </tetris>

  <tetris name="Twice Over" rows="12" columns="10" chapter="T-spins">
    <level lines="4" queue="T,T" hint="When the first two lines go, the roof comes down on the next slot.">
      <board>
        #####.....
        ####...###
        #####.####
        ####...###
        #####.####
      </board>
    </level>
  </tetris>

  <tetris name="Zigzag" rows="12" columns="10" chapter="T-spins">
    <level lines="4" queue="S,Z" hint="S and Z spin too. Stand one up in the gap, and turn it the same way again.">
      <board>
        ####..####
        ###..#####
        ###..#####
        ####..####
      </board>
    </level>
  </tetris>

  <tetris name="Triple" rows="12" columns="10" chapter="T-spins">
    <level lines="3" queue="T" hint="Slide the T under the roof with its point up, then turn it clockwise. It is kicked down two rows.">
      <board>
        ##........
        #.........
        #.########
        #..#######
        #.########
      </board>
    </level>
  </tetris>

  <tetris name="Triple and Double" rows="12" columns="10" chapter="T-spins">
    <level lines="5" queue="T,T" hint="The triple is mirrored, so turn the other way. It uncovers the next slot.">
      <board>
        ........##
        .........#
        ########.#
        #######..#
        ########.#
        ######...#
        #######.##
      </board>
    </level>
  </tetris>

  <tetris name="One After Another" rows="12" columns="10" chapter="Combos">
    <level lines="3" queue="I,T,S" hint="Clear a line with every piece. Three cells are always left over for the next one.">
      <board>
        ###....###
        ###....###
        ###....###
        ######.###
      </board>
    </level>
  </tetris>

  <tetris name="Down the Shaft" rows="12" columns="10" chapter="Combos">
    <level lines="4" queue="I,J,S,T" hint="Leave the three spare cells lying flat, or in a corner.">
      <board>
        ###....###
        ###....###
        ###....###
        ####...###
        #####..###
      </board>
    </level>
  </tetris>

  <tetris name="Side Street" rows="12" columns="10" chapter="Combos">
    <level lines="4" queue="J,O,Z,L" hint="Look at the next piece before you place this one, and use the hold.">
      <board>
        ######....
        ######....
        ######....
        ######....
        ######.###
      </board>
    </level>
  </tetris>

  <tetris name="Long Run" rows="12" columns="10" chapter="Combos">
    <level lines="6" queue="L,T,O,S,I,J" hint="Six pieces and six lines. Undo is free.">
      <board>
        ###....###
        ###....###
        ###....###
        ###....###
        ###....###
        ###....###
        ###.######
      </board>
    </level>
  </tetris>

  <tetris name="Clean Sweep" rows="12" columns="10" chapter="Perfect clears">
    <level perfect="true" queue="J,J" hint="Two of a kind make a box. Leave nothing behind.">
      <board>
        ###....###
        ###....###
      </board>
    </level>
  </tetris>

  <tetris name="Three in a Box" rows="12" columns="10" chapter="Perfect clears">
    <level perfect="true" queue="L,S,J" hint="Find the piece that only fits one way, and start from it.">
      <board>
        ######....
        ######....
        ######....
      </board>
    </level>
  </tetris>

  <tetris name="Staircase" rows="12" columns="10" chapter="Perfect clears">
    <level perfect="true" queue="J,O,Z" hint="A line that clears early changes what fits.">
      <board>
        ####.....#
        #####....#
        #######..#
        ########.#
      </board>
    </level>
  </tetris>

  <tetris name="The Opener" rows="12" columns="10" chapter="Perfect clears">
    <level perfect="true" queue="I,T,L" hint="Many games start with this stack. Three pieces finish it.">
      <board>
        #####....#
        ######...#
        #######..#
        ######...#
      </board>
    </level>
  </tetris>

  <tetris name="Four to Go" rows="12" columns="10" chapter="Perfect clears">
    <level perfect="true" queue="T,J,I,L" hint="Fill the awkward corner first.">
      <board>
        ##.....###
        ###....###
        ####...###
        ###....###
      </board>
    </level>
  </tetris>

  <tetris name="Plus One" rows="12" columns="10" chapter="Odd shapes and gravity">
    <level lines="3" queue="Plus,Dot,Dot" hint="The Plus goes in first. The dots fill what it leaves.">
      <board>
        ####...###
        ####...###
        #####.####
      </board>
    </level>
  </tetris>

  <tetris name="Cup and Ball" rows="12" columns="10" chapter="Odd shapes and gravity">
    <level lines="2" queue="Cup,Dot" hint="One of them fits over the other.">
      <board>
        ###...####
        ###...####
      </board>
    </level>
  </tetris>

  <tetris name="Corners" rows="12" columns="10" chapter="Odd shapes and gravity">
    <level perfect="true" queue="Corner,Corner,Corner,Corner" hint="Four corners fill it, and one has to be tucked.">
      <board>
        ####...###
        ###....###
        ###.....##
      </board>
    </level>
  </tetris>

  <tetris name="Ceiling" rows="12" columns="10" chapter="Odd shapes and gravity">
    <level lines="2" direction="up" queue="T" hint="The double that you know, upside down.">
      <board>
        .......###
        #####...##
        ######.###
      </board>
    </level>
  </tetris>

  <tetris name="Sideways" rows="10" columns="12" chapter="Odd shapes and gravity">
    <level lines="3" direction="right" queue="I,L" hint="Pieces fall to the right. Hold the I, and tuck the L first.">
      <board>
        ####..####
        ####..####
        ####...###
      </board>
    </level>
  </tetris>

  <tetris name="West Wind" rows="10" columns="12" chapter="Odd shapes and gravity">
    <level perfect="true" direction="left" queue="Plus,Dot,Corner,Corner" hint="Everything falls to the left, and nothing may stay.">
      <board>
        ##.....###
        ###...####
        ###....###
      </board>
    </level>
  </tetris>
</arcade>
