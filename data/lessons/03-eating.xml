<?xml version="1.0" encoding="UTF-8"?>
<chapter id="eating">
  <title>Eating More</title>

  <lesson id="facing">
    <title>Open Columns</title>
    <exercise id="facing" input="pits" goal="facing d2" show="d2"
              position="igisoro 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,0,0,2,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>An inner pit faces the other player’s two pits in its column.</intro>
      <task>Mark the two pits that d2 faces.</task>
      <praise>Yes, d2 faces d3 and d4.</praise>
    </exercise>
    <exercise id="open" input="pits" goal="edible"
              position="igisoro 0,0,0,0,0,1,0,2/0,3,0,0,0,2,0,0/0,0,0,2,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>A column is open when both of a player’s pits in it have seeds.</intro>
      <task>Mark the two pits of the open column.</task>
      <praise>Yes! Seeds in an open column can be eaten.</praise>
    </exercise>
    <exercise id="all-open" input="pits" goal="edible"
              position="igisoro 0,1,0,3,0,0,3,0/2,1,0,0,4,0,2,0/0,0,0,2,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <task>Mark the other player’s pits in every open column.</task>
      <hint>Look for seeds in both row 3 and row 4.</hint>
      <praise>Yes, columns b and g are open.</praise>
    </exercise>
    <exercise id="count" input="number" goal="eaten" move="h2" show="h2"
              position="igisoro 0,0,0,0,2,0,0,0/0,2,0,0,3,0,0,0/0,0,0,0,1,0,0,3/0,2,0,0,0,0,0,0 s 0">
      <intro>You eat the seeds of both facing pits.</intro>
      <task>If you play h2, how many seeds will you eat?</task>
      <hint>Add the seeds of e3 and e4.</hint>
      <praise facts="seeds e3=3; seeds e4=2; eaten=5">Yes, 3 and 2 make 5.</praise>
    </exercise>
  </lesson>

  <lesson id="where-to-land">
    <title>Where to Land</title>
    <exercise id="outer" input="watch" move="b1" show="d1"
              position="igisoro 0,0,0,2,0,0,2,0/0,0,0,2,0,0,0,0/0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0 s 0">
      <intro>Column d is open, but this lap ends in your outer row.</intro>
      <task>Watch the move from b1.</task>
      <praise>That was only a relay. You eat only from your inner row.</praise>
    </exercise>
    <exercise id="empty" input="watch" move="f2" show="c2"
              position="igisoro 0,0,2,0,0,0,2,0/0,0,2,0,0,0,0,0/0,0,0,0,0,3,0,0/0,2,0,0,0,0,0,0 s 0">
      <intro>Column c is open, but your pit c2 is empty.</intro>
      <task>Watch the move from f2.</task>
      <praise>The turn just ended. To eat, your last seed must join others.</praise>
    </exercise>
    <exercise id="company" input="move" goal="eat"
              position="igisoro 0,2,0,0,0,3,0,0/0,2,0,0,0,3,0,0/0,1,0,0,3,0,0,2/0,0,0,0,0,0,0,0 s 0">
      <intro>Two columns are open, but you can eat only one.</intro>
      <task>Find a move that eats.</task>
      <hint>Which open column faces a pit of yours that has seeds?</hint>
      <praise>Yes! A seed was waiting in b2.</praise>
    </exercise>
  </lesson>

  <lesson id="both-pits">
    <title>Both Facing Pits</title>
    <exercise id="find" input="move" goal="eat"
              position="igisoro 0,1,0,0,0,0,0,0/0,1,0,0,0,0,6,0/0,1,0,2,0,0,1,0/0,0,0,0,0,0,0,2 s 0">
      <intro>A big pile is safe when its column is not open.</intro>
      <task>Find a move that eats.</task>
      <hint>Look for seeds in both row 3 and row 4.</hint>
      <praise>Yes! One seed in each pit is enough.</praise>
    </exercise>
    <exercise id="all-three" input="move" goal="eat"
              position="igisoro 0,0,0,1,1,0,4,0/0,0,4,0,4,4,2,0/0,0,0,0,0,0,2,0/0,1,4,1,2,0,3,0 s 0">
      <intro>You need your inner row, seeds to land on, and an open column.</intro>
      <task>Find a move that eats.</task>
      <hint>Aim for g2.</hint>
      <praise>Yes! You checked all three things.</praise>
    </exercise>
  </lesson>

  <lesson id="eaten-seeds">
    <title>Sowing What You Eat</title>
    <exercise id="watch" input="watch" move="g1" show="g1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,2,0/0,0,0,0,0,0,1,0/0,0,0,0,0,0,3,0 s 0">
      <intro>Eaten seeds go back to where your turn began.</intro>
      <task>Watch the move from g1.</task>
      <praise>You began in g1, so the eaten seeds were sown from h1 on.</praise>
    </exercise>
    <exercise id="sow" input="sow" move="f2"
              position="igisoro 0,0,0,2,0,0,2,0/0,0,0,1,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>Sow the eaten seeds as if you had lifted them from f2.</intro>
      <task>Sow the seeds of f2, pit by pit.</task>
      <praise>The eaten seeds are yours now. Your seeds in d2 stayed there.</praise>
    </exercise>
    <exercise id="where" input="pit" goal="landing" move="g2" show="g2"
              position="igisoro 0,0,0,0,3,0,0,0/0,2,0,0,2,0,0,0/0,0,0,0,1,0,2,0/0,0,2,0,0,0,0,0 s 0">
      <intro facts="eaten=5">The move from g2 eats 5 seeds.</intro>
      <task>Where will the last eaten seed fall?</task>
      <hint>Count from g2 again, not from e2.</hint>
      <praise facts="eaten=5">Yes, 5 pits after g2.</praise>
    </exercise>
  </lesson>

  <lesson id="relay-and-eat">
    <title>Relay, Then Eat</title>
    <exercise id="watch" input="watch" move="e1" show="e1"
              position="igisoro 0,0,0,0,0,0,3,0/0,2,0,0,0,0,3,0/0,0,0,0,0,0,1,0/0,0,0,0,2,0,2,0 s 0">
      <intro>Any lap can eat, not only the first.</intro>
      <task>Watch the move from e1.</task>
      <praise>The relay in g1 carried you to a meal in g2. The eaten seeds went back to e1, where your turn began.</praise>
    </exercise>
    <exercise id="two" input="move" goal="eat"
              position="igisoro 0,2,1,0,0,0,3,0/0,0,0,0,0,0,3,0/0,0,0,0,0,0,2,4/0,0,0,1,2,0,2,0 s 0">
      <intro>No first lap eats here.</intro>
      <task>Find a move that eats.</task>
      <hint>Your first lap should end in g1.</hint>
      <praise facts="eaten=6">You ate 6 seeds!</praise>
    </exercise>
    <exercise id="three" input="move" goal="eat"
              position="igisoro 0,2,2,0,0,0,0,0/0,0,2,0,0,2,0,0/0,0,1,0,0,2,0,1/0,0,0,0,2,1,2,0 s 0">
      <intro>This meal is two relays away.</intro>
      <task>Find a move that eats.</task>
      <hint>Your first lap should end in h2.</hint>
      <praise facts="eaten=4">You ate 4 seeds!</praise>
    </exercise>
  </lesson>

  <lesson id="eating-twice">
    <title>Eating Twice</title>
    <exercise id="watch" input="watch" move="h2" show="f2 d2"
              position="igisoro 2,0,0,2,0,2,0,0/0,0,0,3,0,2,0,0/0,0,0,1,0,1,0,2/0,0,0,0,0,0,0,0 s 0">
      <intro>The last eaten seed can eat too!</intro>
      <task>Watch the move from h2.</task>
      <praise facts="eaten=9">Two meals in one move: 9 seeds!</praise>
    </exercise>
    <exercise id="count" input="number" goal="eaten" move="g2" show="g2"
              position="igisoro 0,0,0,3,1,0,0,3/0,0,0,2,2,0,0,0/0,0,0,1,2,0,2,0/0,0,0,0,0,0,0,2 s 0">
      <intro>This move eats twice.</intro>
      <task>If you play g2, how many seeds will you eat?</task>
      <hint>Sow the first meal from g2, and see where it ends.</hint>
      <praise facts="eaten=8">Yes, 8 seeds in all.</praise>
    </exercise>
    <exercise id="find" input="move" goal="meals 2"
              position="igisoro 0,2,2,0,0,0,0,0/3,2,1,0,2,0,0,0/0,1,1,2,2,0,0,2/0,0,0,0,0,0,0,0 s 0">
      <task>Find the move that eats twice.</task>
      <hint>Eat first in c2.</hint>
      <praise facts="eaten=7">You ate 7 seeds!</praise>
    </exercise>
    <exercise id="most" input="move" goal="eat-most"
              position="igisoro 0,0,2,2,0,0,5,0/0,0,1,3,4,0,1,2/0,0,2,0,1,3,4,2/0,0,0,0,1,0,0,2 s 0">
      <intro>Three moves eat here.</intro>
      <task>Eat as many seeds as you can.</task>
      <hint>Count the meal of each move before you choose.</hint>
      <praise facts="eaten=9">You ate 9 seeds!</praise>
    </exercise>
  </lesson>

  <lesson id="eating-game">
    <title>Eat and Win</title>
    <exercise id="game" input="move" goal="beat 1" previews="yes"
              position="igisoro 0,0,1,2,1,0,0,3/0,0,0,0,1,0,0,2/0,3,0,0,2,2,2,1/0,0,2,0,0,3,2,0 s 0">
      <intro>Before each move, look for an open column.</intro>
      <task>Win the game.</task>
      <hint>Eat when you can, and keep your big piles out of open columns.</hint>
      <praise>You won! The other player has no pit with two seeds, and cannot move.</praise>
    </exercise>
  </lesson>

  <recap>
    <point show="f3 f4"
           position="igisoro 0,0,0,0,0,1,0,0/0,3,0,0,0,2,0,0/0,0,0,2,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      A column is open when both of a player’s pits in it have seeds.
    </point>
    <point move="g1" show="g1"
           position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,2,0/0,0,0,0,0,0,1,0/0,0,0,0,0,0,3,0 s 0">
      Eaten seeds go back to where your turn began.
    </point>
    <point move="e1" show="g2"
           position="igisoro 0,0,0,0,0,0,3,0/0,2,0,0,0,0,3,0/0,0,0,0,0,0,1,0/0,0,0,0,2,0,2,0 s 0">
      Any lap can eat, not only the first.
    </point>
    <point move="h2" show="f2 d2"
           position="igisoro 2,0,0,2,0,2,0,0/0,0,0,3,0,2,0,0/0,0,0,1,0,1,0,2/0,0,0,0,0,0,0,0 s 0">
      The last eaten seed can eat too!
    </point>
  </recap>
</chapter>
