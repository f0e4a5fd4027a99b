<?xml version="1.0" encoding="UTF-8"?>
<chapter id="thinking">
  <title>Thinking Ahead</title>

  <lesson id="threats">
    <title>See the Threat</title>
    <exercise id="one" input="pits" goal="danger"
              position="igisoro 0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,1,0,2,0,0,0,0/0,0,0,2,0,0,3,0 s 0">
      <intro>The other player eats by the same rules as you.</intro>
      <task>Mark your pits that could be eaten next.</task>
      <hint>The other player’s seeds in b3 travel toward d3.</hint>
      <praise>Yes! The move from b3 would eat column d.</praise>
    </exercise>
    <exercise id="reach" input="pits" goal="danger"
              position="igisoro 0,0,0,0,0,0,0,0/0,1,3,0,0,1,0,0/0,2,0,0,0,3,0,0/0,1,0,0,0,1,0,0 s 0">
      <intro>Two of your columns are open, but only one is in danger.</intro>
      <task>Mark your pits that could be eaten next.</task>
      <hint>Count where the seeds of c3 would land.</hint>
      <praise>Yes! No move can reach column b yet.</praise>
    </exercise>
    <exercise id="relay" input="pits" goal="danger"
              position="igisoro 2,0,0,0,0,0,1,0/0,2,0,0,1,0,0,0/0,0,1,0,2,0,0,1/0,0,2,0,2,0,0,3 s 0">
      <intro>The other player can relay too.</intro>
      <task>Mark your pits that could be eaten next.</task>
      <hint>Follow the move from a4 through its relay in b3.</hint>
      <praise>Yes! You saw a threat two laps away.</praise>
    </exercise>
  </lesson>

  <lesson id="escape">
    <title>Out of Danger</title>
    <exercise id="empty-a-pit" input="move" goal="safe" show="d1 d2"
              position="igisoro 0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,2,0,0,0,0/2,0,0,1,0,0,2,0 s 0">
      <intro>Column d is in danger.</intro>
      <task>Find a move after which nothing of yours can be eaten.</task>
      <hint>Empty one of your two pits in column d.</hint>
      <praise>Safe! With one pit empty, the column is closed.</praise>
    </exercise>
    <exercise id="look-again" input="move" goal="safe"
              position="igisoro 0,0,0,4,0,0,0,0/2,0,3,0,0,0,0,1/0,0,4,0,0,1,0,0/0,0,2,0,0,0,1,4 s 0">
      <intro>Running away can open another column.</intro>
      <task>Find a move after which nothing of yours can be eaten.</task>
      <hint>Both pits of column c can move, so see where each sows.</hint>
      <praise>Safe! You looked before you ran.</praise>
    </exercise>
    <exercise id="eat-the-threat" input="move" goal="safe"
              position="igisoro 2,0,0,3,0,0,1,0/0,0,0,2,0,1,0,0/0,2,0,1,0,2,0,0/0,0,0,1,0,1,0,2 s 0">
      <intro>You can also eat the seeds that threaten you.</intro>
      <task>Find a move after which nothing of yours can be eaten.</task>
      <hint>The threat comes from d3.</hint>
      <praise>Safe, and well fed too!</praise>
    </exercise>
  </lesson>

  <lesson id="traps">
    <title>Set a Trap</title>
    <exercise id="stuck" input="move" goal="trap"
              position="igisoro 0,1,0,0,0,0,0,0/0,1,0,0,2,0,0,0/0,0,2,2,0,0,0,0/0,1,2,0,0,0,0,0 s 0">
      <intro>A trap is a move that lets you eat next, whatever the reply.</intro>
      <task>Set a trap, then eat.</task>
      <hint>Single seeds cannot run, so take aim at their open column.</hint>
      <praise>The trap worked! Those seeds could not get away.</praise>
    </exercise>
    <exercise id="two-replies" input="move" goal="trap"
              position="igisoro 1,1,0,1,0,0,0,0/0,0,0,0,0,3,2,0/0,0,0,1,2,0,0,0/0,0,0,0,0,1,2,3 s 0">
      <intro>The other player has two moves, so be ready for both.</intro>
      <task>Set a trap, then eat.</task>
      <hint>Your first lap should end in f2.</hint>
      <praise>Either reply left you a meal.</praise>
    </exercise>
    <exercise id="fuller" input="move" goal="trap"
              position="igisoro 2,0,0,1,2,0,0,1/3,0,0,0,1,0,0,1/0,0,0,0,0,1,0,0/1,2,2,0,1,0,2,2 s 0">
      <intro>With several open columns, it is hard to guard them all.</intro>
      <task>Set a trap, then eat.</task>
      <hint>Your first lap should end in g2.</hint>
      <praise>You thought a whole move ahead!</praise>
    </exercise>
  </lesson>

  <lesson id="opening">
    <title>A Sound Opening</title>
    <exercise id="watch" input="watch" move="g2" show="g2"
              position="igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      <intro>At the start no column is open, so nobody can eat yet.</intro>
      <task>Watch the move from g2.</task>
      <praise>A sound start: no reply can eat. But watch your columns a and b.</praise>
    </exercise>
    <exercise id="look" input="pits" goal="edible"
              position="igisoro 0,0,0,0,1,1,1,1/4,4,0,5,5,5,0,5/5,5,0,5,5,5,0,4/1,1,1,0,0,0,0,0 s 0">
      <intro>You played g2, and the other player replied with c3.</intro>
      <task>Mark the other player’s pits in every open column.</task>
      <hint>Look for seeds in both row 3 and row 4.</hint>
      <praise>Yes! Both sides have open columns now.</praise>
    </exercise>
    <exercise id="safe" input="move" goal="safe" previews="yes"
              position="igisoro 0,0,0,0,1,1,1,1/4,4,0,5,5,5,0,5/5,5,0,5,5,5,0,4/1,1,1,0,0,0,0,0 s 0">
      <intro>Nothing is in danger yet, but a careless move changes that.</intro>
      <task>Find a move after which nothing of yours can be eaten.</task>
      <hint>The seeds of a3 reach e3, so keep your column e closed.</hint>
      <praise>Two moves played, and all your seeds are safe.</praise>
    </exercise>
  </lesson>

  <lesson id="thinking-game">
    <title>Guard and Win</title>
    <exercise id="game" input="move" goal="beat 1" previews="yes"
              position="igisoro 0,2,0,2,0,0,2,0/0,0,1,0,0,1,3,1/2,0,2,0,2,0,0,0/0,1,2,1,3,3,0,0 s 0">
      <intro>Before each move, see what the other player could eat.</intro>
      <task>Win the game.</task>
      <hint>Eat when you can, and keep your big piles out of open columns.</hint>
      <praise>You won! The other player has no pit with two seeds, and cannot move.</praise>
    </exercise>
  </lesson>

  <recap>
    <point move="b3" show="d1 d2"
           position="igisoro 0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,2,0,0,0,0/0,0,0,2,0,0,3,0 n 0">
      The other player eats by the same rules as you.
    </point>
    <point move="d2" show="d1 d2"
           position="igisoro 0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,2,0,0,0,0/0,0,0,1,0,0,2,0 s 0">
      Empty one pit to close a column in danger.
    </point>
    <point>A trap is a move that lets you eat next, whatever the reply.</point>
  </recap>
</chapter>
