# A step's last line is its question, and the lines before it teach.

lesson-not-understood = I didn't understand that. Type a price, or tap one.

## Cartagena

cartagena-rules-story = **The story.** It is 1672, and a band of pirates is locked up in the fortress of Cartagena. They have found a way out: a long, dark tunnel, with a boat waiting at its end. The boat leaves as soon as one whole crew is in it.

    Cartagena was designed by Leo Colovini. Portside is unofficial.

cartagena-lesson-step = Your six pirates start in the fortress, on space 0. Get them all into the boat to win. A card takes one pirate to the next empty space with the card's symbol.
    {"**"}Send a pirate to space 6.**
    .done = That's a move forward. In a real turn you make 1 to 3 moves.
    .again = With that card, your pirate stops too soon. Which symbol is on space 6?
cartagena-lesson-leap = A pirate jumps over spaces that are taken, so other pirates can help you go far.
    {"**"}Find the longest jump.**
    .done = 14 spaces for one card! The flags on 12 and 17 were taken, so you flew on to 23.
    .again = There is a longer jump. Which symbol are B's pirates standing on?
cartagena-lesson-draw = To get cards, send a pirate **back**. It stops at the nearest space with 1 or 2 pirates. You draw a card for each of them.
    {"**"}Draw 2 cards.**
    .done = You went back 2 spaces and got 2 cards! Good players go back often.
    .again = That space had 1 pirate, so you drew 1 card. Look for a space with 2.
cartagena-lesson-win = If no empty space ahead has your card's symbol, the pirate runs into the boat. You and B each have 1 pirate to go.
    {"**"}Win with one move.**
    .done = The last flag was taken, so your pirate ran into the boat. You win!
    .again = B got there first. Which symbol has no empty space after 27?

## Lashtan Castle

lashtan-rules-story = **The story.** Lashtan is a rich port in the south. Its castle is its bank. Each season, traders drop anchor there and pay their tax. Whoever rents a ship marks it with the family's crest.

    The game keeps alive the traditional games of Bandar Kong. It is dedicated to the memory of Captain Ebrahim, who passed them on.

    Designed by Arash Eslami at the Bazipedia studio. Research and adaptation: Ghazal Niaparast. Technical and art direction: Navid Falahat. Portside is unofficial.

lashtan-lesson-sow = On your turn you **sow** one of your ships with 3 or more goods. 1 good stays, and 1 goes to the castle. The rest drop one by one into the next ships.
    {"**"}Drop your last good in B2.**
    .done = That's sowing: 1 good stayed, 1 went to the castle, and 3 went to A3, B1 and B2.
    .again = Count again. Take away 2 goods, and follow the ships: A1, A2, A3, B1, B2.
lashtan-lesson-capture = Your last good lands in a ship. If that ship now has 3 or more goods, you **capture** all of that colour. The fullest chest wins. Tap the colour to drop last.
    {"**"}Capture 4 goods.**
    .done = Your blue good joined 3 more, and all 4 went to your chest.
    .again = You can get more. Which colour is most common in B2?
lashtan-lesson-defend = B sows next, and can capture in your ships too. After B3 comes A1 again.
    {"**"}Leave B nothing to capture.**
    .done = B could have captured your 4 blue goods in A1. You moved them just in time.
    .again = You left 4 blue goods in A1, and B took them. How can you get them out of there?
lashtan-lesson-offer = When nobody can sow, the **season** ends. Then you refill your ships from your chest. B couldn't fill B3, so you can **rent** it. You keep the goods that land in it, and pay B a share. In a real game you haggle in the chat.
    {"**"}B asks 60% for B3. Offer less, in your own words.**
    .done = You got it for less! You can offer a share, or a number of goods.
    .again = B would take less than 60%, but not under 30%. Try an offer in between.
lashtan-lesson-accept = Now your own A3 is empty, and you can rent it out. About 10 goods will land in it. B offers 3 goods, and C offers 50%.
    {"**"}Make the best deal.**
    .done = 50% of 10 goods is 5 goods. That beats 3.
    .again = You can earn more. How many goods is 50% of 10?
lashtan-lesson-bid = The castle collects about 16 goods a season, and shares them out: 8 for you, and 8 for B. In the advanced game you can **bid** to keep them all. If B agrees, you pay B half of your bid.
    {"**"}Which bid leaves you more than 8 goods?**
    .done = You would pay 6 goods and collect 16, so you keep 10. B may agree, refuse or bid more.
    .again = B is happy to agree. You get 16 goods, minus what you paid. Is that more than 8?
