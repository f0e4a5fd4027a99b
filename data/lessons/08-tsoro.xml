<?xml version="1.0" encoding="UTF-8"?>
<chapter id="tsoro">
  <title>Tsoro</title>

  <lesson id="tsoro-board">
    <title>Another Board</title>
    <exercise id="start" input="number" goal="own-seeds" counts="no"
              position="tsoro 3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3 s 0">
      <intro>Tsoro comes from Zimbabwe, and its board has seven columns.</intro>
      <task>How many seeds are yours?</task>
      <hint facts="count own=14">Count your 14 pits in threes.</hint>
      <praise facts="own-seeds=42">Yes, 42! In Tsoro, every pit starts with seeds.</praise>
    </exercise>
    <exercise id="single" input="pits" goal="playable" counts="no"
              position="tsoro+acw 0,2,0,0,0,1,0/0,0,0,0,0,0,0/0,1,0,0,3,0,0/0,0,1,0,0,2,0 s 10">
      <intro>In Tsoro, even a single seed can be sown.</intro>
      <task>Mark every pit that you can play.</task>
      <hint>Leave out only the empty pits.</hint>
      <praise facts="count playable=4">Yes, you have 4 moves to choose from.</praise>
    </exercise>
    <exercise id="direction" input="move" goal="land c1" show="c1" previews="yes"
              position="tsoro 0,2,0,0,0,1,0/0,0,0,0,0,0,0/0,0,0,0,0,1,0/0,0,0,0,2,0,0 s 0">
      <intro>The first move chooses which way round the seeds go.</intro>
      <task>Make the last seed fall in c1.</task>
      <hint>Count both ways from e1.</hint>
      <praise>You chose clockwise. Now both players sow that way, all game long.</praise>
    </exercise>
    <exercise id="clockwise" input="pit" goal="next a1" show="a1"
              position="tsoro+cw 0,2,0,0,0,1,0/0,0,0,0,0,0,0/0,0,0,0,1,0,0/2,0,0,0,0,0,0 s 10">
      <intro>This game goes clockwise.</intro>
      <task>Which pit comes after the highlighted one?</task>
      <hint>Follow the arrows for one step.</hint>
      <praise>Yes! The arrows always show the way.</praise>
    </exercise>
  </lesson>

  <lesson id="tsoro-eating">
    <title>Relays and Eating in Tsoro</title>
    <exercise id="relay" input="watch" move="b1" show="d1"
              position="tsoro+acw 0,2,0,0,0,1,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,2,0,1,0,0,0 s 10">
      <intro>In your outer row, Tsoro is just like Igisoro.</intro>
      <task>Watch the move from b1.</task>
      <praise>A pit with seeds made a relay. An empty pit ended your turn.</praise>
    </exercise>
    <exercise id="inner" input="pit" goal="landing" move="f2" show="f2"
              position="tsoro+acw 0,2,0,0,0,1,0/0,0,0,0,0,0,0/0,0,0,3,0,2,0/0,0,0,0,0,0,0 s 10">
      <intro>In your inner row there is no relay: you eat, or you stop.</intro>
      <task>If you play f2, where will your turn end?</task>
      <hint>There is nothing to eat in row 3.</hint>
      <praise>Yes! d2 had seeds, but you stopped there.</praise>
    </exercise>
    <exercise id="sow" input="sow" move="f2"
              position="tsoro+acw 0,2,0,0,0,1,0/0,0,0,2,0,0,0/0,0,0,0,0,2,0/0,0,0,0,0,0,0 s 10">
      <intro>You eat whenever the facing inner pit has seeds.</intro>
      <task>Sow the seeds of f2, pit by pit.</task>
      <praise>Your pit was empty, and you still ate! Eaten seeds go on from there.</praise>
    </exercise>
    <exercise id="find" input="move" goal="eat"
              position="tsoro+acw 0,0,0,3,0,2,0/0,0,0,1,0,0,0/0,0,0,0,1,0,1/0,2,0,0,0,0,0 s 10">
      <intro>You take the outer pit along with the inner one.</intro>
      <task>Find a move that eats.</task>
      <hint>Look for seeds in row 3.</hint>
      <praise facts="eaten=4">One seed ate 4!</praise>
    </exercise>
  </lesson>

  <lesson id="tsoro-winning">
    <title>Winning at Tsoro</title>
    <exercise id="all" input="move" goal="win 1" previews="yes"
              position="tsoro+acw 0,0,1,0,0,0,0/0,0,2,0,0,0,0/0,0,0,0,0,3,0/1,0,0,2,0,0,0 s 10">
      <intro>You win Tsoro when you hold all the seeds.</intro>
      <task>Win with one move.</task>
      <hint>Aim for c2.</hint>
      <praise>Every seed is yours, so you win!</praise>
    </exercise>
    <exercise id="twice" input="move" goal="win 1"
              position="tsoro+acw 0,0,2,0,0,0,0/0,0,1,0,2,0,0/0,0,0,1,0,1,0/0,2,0,0,0,0,0 s 10">
      <intro>Eaten seeds can eat again.</intro>
      <task>Win with one move.</task>
      <hint>Eat column e first.</hint>
      <praise>You ate twice. Every seed is yours, so you win!</praise>
    </exercise>
    <exercise id="guard" input="move" goal="safe" previews="yes"
              position="tsoro+acw 0,0,0,0,0,1,0/0,0,1,0,0,0,0/0,0,0,2,0,0,0/1,0,0,0,0,1,0 s 10">
      <intro>A single seed can eat yours, too.</intro>
      <task>Find a move after which nothing of yours can be eaten.</task>
      <hint>Column d is in danger.</hint>
      <praise>Safe! In Tsoro, always watch your inner row.</praise>
    </exercise>
    <exercise id="draw" input="move" goal="win 1"
              position="tsoro+acw 0,0,0,2,0,0,0/0,0,0,1,0,0,0/0,2,0,0,0,0,0/0,0,0,0,2,0,3 s 198">
      <intro facts="draw=200">If nobody has won after 200 moves, the game is a draw.</intro>
      <task>This is your last move, so win now.</task>
      <hint>No pit reaches d2 in one lap, so look for a relay.</hint>
      <praise>Just in time! Every seed is yours, so you win!</praise>
    </exercise>
  </lesson>

  <lesson id="tsoro-game">
    <title>A Game of Tsoro</title>
    <exercise id="game" input="move" goal="beat 1" previews="yes"
              position="tsoro+acw 0,0,0,0,0,0,0/0,2,1,0,1,0,0/0,1,1,0,0,0,2/0,0,2,0,0,3,2 s 10">
      <intro>You win Tsoro when you hold all the seeds.</intro>
      <task>Win the game.</task>
      <hint>Look for seeds in row 3.</hint>
      <praise>Every seed is yours, so you win!</praise>
    </exercise>
  </lesson>

  <recap>
    <point>In Tsoro, even a single seed can be sown.</point>
    <point move="f2" show="d3"
           position="tsoro+acw 0,2,0,0,0,0,0/0,0,0,2,0,0,0/0,0,0,0,0,2,0/0,0,0,0,0,0,0 s 10">
      You eat whenever the facing inner pit has seeds.
    </point>
    <point>You win Tsoro when you hold all the seeds.</point>
  </recap>
</chapter>
