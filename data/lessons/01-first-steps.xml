<?xml version="1.0" encoding="UTF-8"?>
<chapter id="first-steps">
  <title>First Steps</title>

  <lesson id="sow" replaces="pits-and-seeds direction one-lap">
    <title>Sow the Seeds</title>
    <exercise id="move" input="move" goal="any" show="b1" previews="yes" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,3,0,0,0,0,0,0 s 0">
      <intro>To win, eat the other player’s seeds until they cannot move.</intro>
      <task>Choose the highlighted pit to move your seeds.</task>
      <praise>Your seeds fell one by one, into the next pits. That is sowing!</praise>
    </exercise>
    <exercise id="by-hand" input="sow" move="c1" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,3,0,0,0,0,0 s 0">
      <intro>Now you sow, following the arrows.</intro>
      <task>Choose the next pit, once for each seed.</task>
      <praise>Well done! One seed in each pit.</praise>
    </exercise>
    <exercise id="corner" input="sow" move="g1" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,4,0 s 0">
      <intro>Your seeds go round your own two rows.</intro>
      <task>Sow them round the corner.</task>
      <praise>Your last seed fell in an empty pit, so your turn ends at the flag.</praise>
    </exercise>
  </lesson>

  <lesson id="keep-going" replaces="single-seeds going-on">
    <title>Keep Going</title>
    <exercise id="single" input="move" goal="any" counts="no" previews="yes" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,1,0,0,0,1,0/0,1,0,2,0,0,0,0 s 0">
      <intro>A single seed cannot move.</intro>
      <task>Choose your pit with two seeds.</task>
      <praise>Yes! You need two seeds or more.</praise>
    </exercise>
    <exercise id="relay" input="move" goal="any" show="b1" previews="yes" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0 s 0">
      <intro>Now your last seed will land on another seed.</intro>
      <task>Choose the highlighted pit, and watch.</task>
      <praise>You picked both up and kept sowing. That is a relay!</praise>
    </exercise>
    <exercise id="by-hand" input="sow" move="g2" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,2,0,2,0/0,0,0,0,0,0,0,0 s 0">
      <task>Keep sowing until your last seed finds an empty pit.</task>
      <praise>Land on seeds: go on. Land in an empty pit: stop.</praise>
    </exercise>
  </lesson>

  <lesson id="eat" replaces="first-meal">
    <title>Eat!</title>
    <exercise id="first" input="move" goal="any" show="f2" previews="yes" nameless="yes"
              position="igisoro 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>Your inner row is the one next to the other player.</intro>
      <task>Choose the highlighted pit, and watch.</task>
      <praise>Your last seed landed on your own seed. You ate the two pits facing it!</praise>
    </exercise>
    <exercise id="by-hand" input="sow" move="h2" nameless="yes"
              position="igisoro 0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,1,0,1,0,2/0,0,0,0,0,0,0,0 s 0">
      <intro>Eaten seeds go back to where your turn began, even after a relay.</intro>
      <task>Sow to eat, then sow what you ate.</task>
      <praise>The seeds you eat become yours.</praise>
    </exercise>
    <exercise id="both" input="move" goal="eat" previews="yes" nameless="yes"
              position="igisoro 0,0,0,0,0,2,0,0/3,0,0,0,0,2,0,0/1,0,2,0,0,1,0,2/0,0,0,0,0,0,0,0 s 0">
      <intro>Their two facing pits must both have seeds.</intro>
      <task>Find a move that eats.</task>
      <hint>Look for two of their pits in a line, both with seeds.</hint>
      <praise facts="eaten=4">You ate 4 seeds!</praise>
    </exercise>
    <exercise id="inner" input="move" goal="eat" previews="yes" nameless="yes"
              position="igisoro 0,0,0,0,2,0,0,2/0,0,0,0,2,0,0,0/0,0,0,0,1,0,0,3/0,0,2,0,1,0,0,0 s 0">
      <intro>To eat, land on seeds in your inner row.</intro>
      <task>Find a move that eats.</task>
      <hint>Your inner row is the one next to the other player.</hint>
      <praise>Yes! Only your inner row can eat.</praise>
    </exercise>
  </lesson>

  <lesson id="win" replaces="no-pair">
    <title>Win!</title>
    <exercise id="last-pile" input="move" goal="win 1" previews="yes" nameless="yes"
              position="igisoro 0,0,1,0,0,0,0,1/0,0,3,0,0,1,0,0/0,0,1,0,2,0,0,0/0,2,0,0,0,0,0,0 s 0">
      <intro>A player with only single seeds loses.</intro>
      <task>Eat the big pile to win.</task>
      <hint>Land on your seed that faces the big pile.</hint>
      <praise>You win! The other player has only single seeds, and cannot move.</praise>
    </exercise>
    <exercise id="their-turn" input="watch" move="g3" show="g3" nameless="yes"
              position="igisoro 0,0,2,0,0,0,0,0/0,0,0,0,0,0,4,0/0,0,0,0,2,0,0,0/0,0,2,0,0,0,0,0 n 0">
      <intro>The other player sows round their own two rows.</intro>
      <task>Choose “Show Me” to watch.</task>
      <praise>Then it is your turn again.</praise>
    </exercise>
    <exercise id="tiny-game" input="move" goal="beat 1" previews="yes" nameless="yes"
              position="igisoro 1,2,0,0,0,0,0,0/0,0,1,1,0,0,0,0/1,0,0,2,0,3,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>Now you take turns with the computer.</intro>
      <task>Win this tiny game!</task>
      <praise>You won! The other player has no pit with two seeds, and cannot move.</praise>
    </exercise>
  </lesson>

  <lesson id="watch-out" replaces="your-rows small-game">
    <title>Watch Out!</title>
    <exercise id="they-eat" input="watch" move="b3" nameless="yes"
              position="igisoro 0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,2,0,0,0,0/0,0,0,1,0,0,2,1 n 0">
      <intro>The other player eats too!</intro>
      <task>Choose “Show Me” to watch.</task>
      <praise>Both your facing pits had seeds, so they were eaten.</praise>
    </exercise>
    <exercise id="run" input="move" goal="safe" show="d1 d2" previews="yes" nameless="yes"
              position="igisoro 0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,2,0,0,0,0/0,0,0,1,0,0,2,1 s 0">
      <intro>This time, you move first.</intro>
      <task>Save your seeds: empty one highlighted pit.</task>
      <hint>A single seed cannot move, but two seeds can.</hint>
      <praise>Safe! One pit is empty, so nobody can eat there.</praise>
    </exercise>
  </lesson>

  <lesson id="first-game">
    <title>Your First Game</title>
    <exercise id="head-start" input="move" goal="beat 1" previews="yes" nameless="yes"
              position="igisoro 0,0,0,0,0,0,0,0/0,0,0,0,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      <intro>The computer starts with half as many seeds as you.</intro>
      <task>Eat its seeds until it cannot move.</task>
      <hint>Look for two of their pits in a line, both with seeds.</hint>
      <praise>The computer cannot move. You won a whole game of Igisoro!</praise>
    </exercise>
  </lesson>

  <recap>
    <point move="b1" show="b1"
           position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,3,0,0,0,0,0,0 s 0">
      Sow one seed in each next pit.
    </point>
    <point move="b1" show="d1"
           position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0 s 0">
      If your last seed lands on seeds, keep sowing.
    </point>
    <point move="f2" show="d2 d3 d4"
           position="igisoro 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s 0">
      Land on seeds in your inner row to eat two facing pits with seeds.
    </point>
    <point move="e2" show="f3 h4"
           position="igisoro 0,0,1,0,0,0,0,1/0,0,3,0,0,1,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0">
      A player with only single seeds loses.
    </point>
  </recap>
</chapter>
