<?xml version="1.0" encoding="UTF-8"?>
<chapter id="traditional">
  <title>Traditional Rules</title>

  <lesson id="reverse">
    <title>Reverse</title>
    <exercise id="pits" input="pits" goal="reverse"
              position="igisoro+reverse 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      <intro>In the traditional game, four of your pits are special.</intro>
      <task>Mark your four pits that have a small U-turn arrow.</task>
      <hint>Two are in your inner row, and two in your outer row.</hint>
      <praise>Yes! From these pits you may sow backwards, but only to eat.</praise>
    </exercise>
    <exercise id="watch" input="watch" move="b2r1" show="b2 d2"
              position="igisoro+reverse 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>Backwards, the seeds of b2 reach an open column.</intro>
      <task>Watch the move from b2.</task>
      <praise>You went backwards and ate. This is a reverse: kugarama.</praise>
    </exercise>
    <exercise id="find" input="move" goal="eat" previews="yes"
              position="igisoro+reverse 0,0,1,0,0,0,2,0/0,0,3,0,0,0,0,0/0,0,1,0,0,0,0,0/3,0,0,0,0,2,0,0 s 0">
      <intro>When a reverse would eat, the game stops and asks you.</intro>
      <task>Find a move that eats.</task>
      <hint>Count backwards from a pit with a U-turn arrow.</hint>
      <praise facts="eaten=4">You reversed and ate 4 seeds! They were sown forwards again.</praise>
    </exercise>
  </lesson>

  <lesson id="reverse-in-a-relay">
    <title>Reverse in a Relay</title>
    <exercise id="watch" input="watch" move="d2r2" show="d2 b2"
              position="igisoro+reverse 0,0,0,0,3,0,2,0/0,0,0,0,2,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>A relay from a U-turn arrow may go backwards too.</intro>
      <task>Watch the move from d2.</task>
      <praise>You lifted b2 in a relay, reversed, and ate at e2.</praise>
    </exercise>
    <exercise id="find" input="move" goal="eat"
              position="igisoro+reverse 0,2,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,3,0,0,0,0,0/1,0,0,0,0,2,0,0 s 0">
      <intro>First land on a U-turn arrow, then turn back.</intro>
      <task>Find a move that eats.</task>
      <hint>Make a relay in a1.</hint>
      <praise facts="eaten=4">You ate 4 seeds! Your own first lap put a seed in b2.</praise>
    </exercise>
    <exercise id="choose" input="move" goal="eat-most" previews="yes"
              position="igisoro+reverse 0,2,0,1,0,0,3,0/0,0,0,2,0,0,3,0/0,2,0,1,0,0,1,0/8,0,0,0,0,0,0,0 s 0">
      <intro>You never have to reverse.</intro>
      <task>Find the move that eats the most seeds.</task>
      <hint>Count both ways from b2.</hint>
      <praise facts="eaten=6">Yes! You sowed on, and ate 6 seeds.</praise>
    </exercise>
  </lesson>

  <lesson id="pass">
    <title>Pass and Retreat</title>
    <exercise id="watch" input="watch" move="f2p1" show="d2 d3 d4"
              position="igisoro+pass 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>In the traditional game, you do not have to eat.</intro>
      <task>Watch the move from f2.</task>
      <praise>You made a relay instead of eating. This is a pass: you say ndahise.</praise>
    </exercise>
    <exercise id="retreat" input="pit" goal="pits e4" move="g2p1" show="e3" counts="no"
              position="igisoro+pass 0,2,0,0,1,0,0,0/0,0,0,0,3,0,0,0/0,0,0,0,2,0,2,0/0,0,0,0,0,0,0,0 s 0">
      <intro>The seeds that you spare retreat to their outer pit.</intro>
      <task>If you play g2 and pass, where do the seeds of e3 go?</task>
      <hint>They stay in their column, on the other player’s side.</hint>
      <praise>Yes! The other player says ndakubye, and the column is no longer open.</praise>
    </exercise>
    <exercise id="stop" input="move" goal="stop a1" show="a1" previews="yes"
              position="igisoro+pass 0,0,2,0,0,0,2,0/0,0,2,0,0,0,0,0/0,0,2,0,2,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>A pass takes your turn somewhere else.</intro>
      <task>Find a move that stops in a1.</task>
      <hint>Land in c2, but do not eat.</hint>
      <praise>Yes! You passed, and the relay took you there.</praise>
    </exercise>
    <exercise id="bigger" input="number" goal="eaten" move="g2p1" show="e2"
              position="igisoro+pass 0,0,4,0,1,0,2,0/0,0,4,0,1,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0">
      <intro>Good players pass a small meal to reach a big one.</intro>
      <task>If you play g2 and pass only at e2, how many seeds will you eat?</task>
      <hint>After the pass, you lift two seeds from e2.</hint>
      <praise facts="eaten=8; seeds e3 e4=2">Yes, 8 seeds instead of 2!</praise>
    </exercise>
  </lesson>

  <lesson id="last-lap">
    <title>Where Eaten Seeds Go</title>
    <exercise id="watch" input="watch" move="g2" show="e2"
              position="igisoro+lap 0,0,2,0,0,0,0,3/0,0,3,0,0,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0">
      <intro>In the traditional game, eaten seeds go back only one lap.</intro>
      <task>Watch the move from g2.</task>
      <praise>The lap that ate began in e2. So the eaten seeds were sown from e2.</praise>
    </exercise>
    <exercise id="sow" input="sow" move="h2"
              position="igisoro+lap 0,0,0,2,0,0,2,0/0,0,0,1,0,0,0,0/0,0,0,1,0,1,0,2/0,0,0,0,0,0,0,0 s 0">
      <intro>Remember where each lap begins.</intro>
      <task>Sow the seeds of h2, pit by pit.</task>
      <praise>Yes! The eaten seeds were sown from f2, not from h2.</praise>
    </exercise>
    <exercise id="where" input="pit" goal="landing" move="f1" show="f1"
              position="igisoro+lap 0,2,0,0,0,0,2,0/0,0,0,0,0,0,2,0/0,0,0,0,0,0,1,0/0,0,0,0,0,2,0,1 s 0">
      <task>If you play f1, where will your turn end?</task>
      <hint>The lap that eats begins in h1.</hint>
      <praise facts="eaten=4">Yes! The 4 eaten seeds went from h1 to e2.</praise>
    </exercise>
    <exercise id="twice" input="move" goal="meals 2" previews="yes"
              position="igisoro+reverse+pass+lap 2,0,0,0,3,0,1,0/0,0,0,0,2,0,2,0/0,2,0,2,1,0,1,0/0,0,0,2,0,0,0,0 s 0">
      <intro>Eaten seeds that are sown from a U-turn arrow may reverse too.</intro>
      <task>Find a move that eats twice.</task>
      <hint>Make a relay in b2.</hint>
      <praise facts="eaten=8">You reversed twice and ate 8 seeds!</praise>
    </exercise>
  </lesson>

  <lesson id="kuvuna">
    <title>The Opening</title>
    <exercise id="watch" input="watch" move="g2" show="g2"
              position="igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      <intro>In the traditional game, both players open with two secret moves.</intro>
      <task>Watch the move from g2.</task>
      <praise>This first move is kuvuna. It can make a relay, but it never eats.</praise>
    </exercise>
    <exercise id="second" input="move" goal="stop f1" show="f1" previews="yes"
              position="igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/5,5,0,5,5,5,0,4/1,1,1,0,0,0,0,0 s 0">
      <intro>You sow again at once, without seeing the other player’s moves.</intro>
      <task>Find a move that stops in f1.</task>
      <hint>Make a relay in a2.</hint>
      <praise>Yes! The second move is kwivunura, and it never eats either.</praise>
    </exercise>
    <exercise id="shown" input="pit" goal="edible"
              position="igisoro 0,0,1,1,0,2,0,2/4,4,4,4,4,0,5,1/0,6,1,6,6,0,0,4/2,2,2,1,1,1,0,0 s 0">
      <intro>When both players are ready, all the seeds are shown.</intro>
      <task>Choose a pit that the other player has left in an open column.</task>
      <hint>Both of their pits in that column must have seeds.</hint>
      <praise>Yes! From now on, seeds can be eaten.</praise>
    </exercise>
    <exercise id="first-move" input="move" goal="eat" previews="yes"
              position="igisoro 0,0,1,1,0,2,0,2/4,4,4,4,4,0,5,1/0,6,1,6,6,0,0,4/2,2,2,1,1,1,0,0 s 0">
      <intro>A lot decides who moves first, and this time it is you.</intro>
      <task>Find a move that eats.</task>
      <hint>Your last seed must fall in d2.</hint>
      <praise>Well done! In the next game, the winner of this one moves first.</praise>
    </exercise>
  </lesson>

  <lesson id="traditional-game">
    <title>A Traditional Game</title>
    <exercise id="game" input="move" goal="beat 1" previews="yes"
              position="igisoro+reverse+pass+lap 1,0,0,0,2,1,0,0/0,2,0,3,0,0,0,1/0,2,2,0,3,3,2,1/2,0,2,0,0,0,0,0 s 0">
      <intro>In this game, both players may reverse and pass.</intro>
      <task>Win the game.</task>
      <hint>Eat when you can, and keep your big piles out of open columns.</hint>
      <praise>You won! The other player has no pit with two seeds, and cannot move.</praise>
    </exercise>
  </lesson>

  <recap>
    <point move="b2r1" show="b2"
           position="igisoro+reverse 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      From a U-turn arrow you may sow backwards, but only to eat.
    </point>
    <point move="g2p1" show="e2"
           position="igisoro+pass 0,0,4,0,1,0,2,0/0,0,4,0,1,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0">
      Good players pass a small meal to reach a big one.
    </point>
    <point move="g2" show="e2"
           position="igisoro+lap 0,0,2,0,0,0,0,3/0,0,3,0,0,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0">
      In the traditional game, eaten seeds go back only one lap.
    </point>
    <point>Both players open with two secret moves, which never eat.</point>
  </recap>
</chapter>
