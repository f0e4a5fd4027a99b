<?xml version="1.0" encoding="UTF-8"?>
<chapter id="board">
  <title>The Board</title>

  <lesson id="pits-and-seeds">
    <title>Pits and Seeds</title>
    <exercise id="pit" input="pit" goal="pits d2" show="d2" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,3,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>Each hole is a pit: icuba, in Kinyarwanda.</intro>
      <task>Choose the highlighted pit.</task>
      <hint>Look for the pit that shines in blue.</hint>
      <praise>Well done! That is a pit.</praise>
    </exercise>
    <exercise id="seeds" input="number" goal="seeds f2" show="f2" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,4,0,0/0,0,2,0,0,0,0,0 s 0">
      <intro>The seeds are called inka, which means cows.</intro>
      <task>How many seeds are in the highlighted pit?</task>
      <hint>Count its seeds one by one.</hint>
      <praise facts="seeds f2=4">Yes, it holds 4 inka.</praise>
    </exercise>
    <exercise id="most" input="pit" goal="pits c2" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,6,0,0,3,0,0/0,0,0,0,1,0,0,0 s 0">
      <intro>A pit can hold many seeds, or none.</intro>
      <task>Choose the pit with the most seeds.</task>
      <hint>Count the seeds in each pit, and compare.</hint>
      <praise facts="seeds c2=6">Yes, it holds 6 seeds.</praise>
    </exercise>
    <exercise id="pits" input="pits" goal="pits b2 e1 g2" nameless="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,1,0,3,0,0,1,0/0,0,0,0,1,0,0,0 s 0">
      <intro>One icuba, many amacuba.</intro>
      <task>Mark every pit with just one seed, then choose “Check”.</task>
      <hint>Choose a pit to mark it, and again to take the mark away.</hint>
      <praise facts="count pits b2 e1 g2=3">You found all 3 amacuba!</praise>
    </exercise>
  </lesson>

  <lesson id="your-rows">
    <title>Your Rows</title>
    <exercise id="own" input="pit" goal="own" nameless="yes"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,3,0,0,0/0,0,3,0,0,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>Row 1 and row 2 are yours.</intro>
      <task>Choose any of your pits.</task>
      <hint>Look for the numbers beside the rows.</hint>
      <praise>Yes! You play only in your own rows.</praise>
    </exercise>
    <exercise id="opponent" input="pit" goal="opponent" nameless="yes"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,3,0,0,0/0,0,3,0,0,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>Row 3 and row 4 belong to the other player.</intro>
      <task>Choose one of the other player’s pits.</task>
      <hint>Look for the numbers beside the rows.</hint>
      <praise>Yes! Each player has two rows.</praise>
    </exercise>
    <exercise id="inner" input="pit" goal="inner" nameless="yes"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,3,0,0,0/0,0,3,0,0,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>Your inner row lies next to the other player.</intro>
      <task>Choose a pit in your inner row.</task>
      <praise>Yes, row 2 is your inner row.</praise>
    </exercise>
    <exercise id="outer" input="pit" goal="outer" nameless="yes"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,3,0,0,0/0,0,3,0,0,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>Your outer row lies along the edge of the board.</intro>
      <task>Choose a pit in your outer row.</task>
      <praise>Yes, row 1 is your outer row.</praise>
    </exercise>
  </lesson>

  <lesson id="pit-names">
    <title>Names of Pits</title>
    <exercise id="column" input="pits" goal="pits c1 c2 c3 c4"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,3,0,0,0/0,0,3,0,0,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>Each letter names a column of four pits.</intro>
      <task>Mark the four pits of column c.</task>
      <hint>Find the letter c at the edge of the board.</hint>
      <praise>Yes! A column crosses all four rows.</praise>
    </exercise>
    <exercise id="name" input="pit" goal="pits f1" show="c2"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,3,0,0,0/0,0,3,0,0,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>The highlighted pit is c2: column c, row 2.</intro>
      <task>Now choose f1.</task>
      <hint>Find column f, then row 1.</hint>
      <praise>Yes! The letter comes first, then the row.</praise>
    </exercise>
    <exercise id="count" input="number" goal="seeds g2"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,0,0,4,0/0,3,0,0,0,1,5,0/0,0,0,0,0,0,2,0 s 0">
      <task>How many seeds are in g2?</task>
      <hint>Find column g, then row 2.</hint>
      <praise facts="seeds g2=5">Yes, g2 holds 5 seeds.</praise>
    </exercise>
    <exercise id="start" input="number" goal="own-seeds"
              position="igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      <intro facts="seeds a2=4">A game starts with 4 seeds in each inner pit.</intro>
      <task>How many seeds are yours?</task>
      <hint>Count along your inner row in fours.</hint>
      <praise facts="own-seeds=32">Yes, 32! Playing this game is called kubuguza.</praise>
    </exercise>
  </lesson>

  <lesson id="direction">
    <title>Round the Ring</title>
    <exercise id="outer" input="pit" goal="next c1" show="c1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0 s 0">
      <intro>Seeds travel the way the arrows point.</intro>
      <task>Which pit comes after the highlighted one?</task>
      <hint>Follow the arrows for one step.</hint>
      <praise>Yes, d1 comes after c1.</praise>
    </exercise>
    <exercise id="corner" input="pit" goal="next h1" show="h1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,2 s 0">
      <intro>At a corner, seeds turn into your other row.</intro>
      <task>Which pit comes after the highlighted one?</task>
      <hint>Follow the arrows for one step.</hint>
      <praise>Yes! They turn into your inner row.</praise>
    </exercise>
    <exercise id="inner" input="pit" goal="next e2" show="e2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>In your inner row, seeds travel back the other way.</intro>
      <task>Which pit comes after the highlighted one?</task>
      <hint>Follow the arrows for one step.</hint>
      <praise>Yes, d2 comes after e2.</praise>
    </exercise>
    <exercise id="ring" input="pit" goal="next a2" show="a2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>Seeds never leave your rows as they travel.</intro>
      <task>Which pit comes after the highlighted one?</task>
      <hint>Follow the arrows for one step.</hint>
      <praise facts="count own=16">Yes! Your 16 pits make a ring.</praise>
    </exercise>
  </lesson>
</chapter>
