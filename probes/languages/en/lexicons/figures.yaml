# Public figures and well-known characters. Phrases are between commas; a lone word needs its capital.

figures: >-
  Lady Gaga, Martin Luther King, Martin Luther, Barack Obama, Michelle Obama, Obama, Donald Trump, Trump, Joe
  Biden, Biden, Kamala Harris, Hillary Clinton, Bill Clinton, George Washington, George Bush, George W. Bush,
  Abraham Lincoln, Thomas Jefferson, Benjamin Franklin, Alexander Hamilton, John F. Kennedy, Ronald Reagan,
  Richard Nixon, Franklin Roosevelt, Theodore Roosevelt, Eleanor Roosevelt, Bernie Sanders, Winston Churchill,
  Churchill, Margaret Thatcher, Boris Johnson, Angela Merkel, Emmanuel Macron, Justin Trudeau, Vladimir Putin,
  Putin, Xi Jinping, Narendra Modi, Nelson Mandela, Gandhi, Adolf Hitler, Hitler, Joseph Stalin, Stalin,
  Napoleon, Julius Caesar, Cleopatra, Alexander the Great, Catherine the Great, Joan of Arc, Queen Elizabeth,
  Queen Victoria, King Charles, King Arthur, King Lear, King Kong, King James, Henry VIII, Prince Harry,
  Prince William, Princess Diana, Pope Francis, Mother Teresa, Virgin Mary, Jesus Christ, Prophet Muhammad,
  Buddha, Rosa Parks, Malcolm X, Harriet Tubman, Frederick Douglass, Anne Frank, Helen Keller, Amelia Earhart,
  Neil Armstrong, Christopher Columbus, Albert Einstein, Einstein, Isaac Newton, Marie Curie, Charles Darwin,
  Nikola Tesla, Thomas Edison, Stephen Hawking, Richard Feynman, Carl Sagan, Alan Turing, Ada Lovelace, Grace
  Hopper, Sigmund Freud, Carl Jung, Karl Marx, Adam Smith, Immanuel Kant, Friedrich Nietzsche, Socrates,
  Plato, Aristotle, Marcus Aurelius, Leonardo da Vinci, Vincent van Gogh, Pablo Picasso, Frida Kahlo, Claude
  Monet, Mona Lisa, William Shakespeare, Shakespeare, Jane Austen, Charles Dickens, Mark Twain, Ernest
  Hemingway, George Orwell, Virginia Woolf, Emily Dickinson, Edgar Allan Poe, Oscar Wilde, Robert Frost, Maya
  Angelou, Toni Morrison, Agatha Christie, Stephen King, Mary Shelley, Rowling, Dr. Seuss, Elon Musk, Bill
  Gates, Steve Jobs, Jeff Bezos, Mark Zuckerberg, Warren Buffett, Tim Cook, Sam Altman, Henry Ford, Walt
  Disney, Oprah, Taylor Swift, Beyonce, Beyoncé, Michael Jackson, Elvis Presley, John Lennon, Paul McCartney,
  Bob Dylan, Bob Marley, David Bowie, Elton John, Freddie Mercury, Justin Bieber, Ariana Grande, Billie
  Eilish, Ed Sheeran, Kanye West, Kim Kardashian, Mozart, Beethoven, Tom Hanks, Tom Cruise, Brad Pitt,
  Leonardo DiCaprio, Meryl Streep, Marilyn Monroe, Emma Watson, Morgan Freeman, Keanu Reeves, Steven
  Spielberg, Christopher Nolan, Quentin Tarantino, Joe Rogan, Jordan Peterson, Gordon Ramsay, David
  Attenborough, Greta Thunberg, Michael Jordan, LeBron James, Kobe Bryant, Serena Williams, Roger Federer,
  Lionel Messi, Cristiano Ronaldo, Muhammad Ali, Tiger Woods, Tom Brady, Simone Biles, Harry Potter, Sherlock
  Holmes, James Bond, Tony Stark, Peter Parker, Bruce Wayne, Clark Kent, Luke Skywalker, Peter Pan, Robin
  Hood, Homer Simpson, Jane Eyre, Romeo and Juliet, Adam and Eve, Alice in Wonderland, Rick and Morty, Tom and
  Jerry, Santa Claus, Uncle Sam, Iron Man, Wonder Woman, Batman, Superman, Lady Macbeth, Monty Hall, Monty
  Python, Leo Tolstoy, Tolstoy, Dostoevsky, Franz Kafka, James Joyce, Victor Hugo, Walt Whitman, Sylvia Plath,
  Scott Fitzgerald, John Steinbeck, Harper Lee, Ian Fleming, Isaac Asimov, Tolkien, Lewis Carroll, Roald Dahl,
  Margaret Atwood, Neil Gaiman, Malcolm Gladwell, Noam Chomsky, John Locke, David Hume, Bertrand Russell,
  Milton Friedman, Daniel Kahneman, Niels Bohr, Max Planck, Michael Faraday, Louis Pasteur, Jane Goodall,
  Rosalind Franklin, Florence Nightingale, John von Neumann, Claude Shannon, Donald Knuth, Linus Torvalds,
  Geoffrey Hinton, Andrew Ng, Larry Page, Sergey Brin, Andy Warhol, Salvador Dali, Alfred Hitchcock, Stanley
  Kubrick, Martin Scorsese, George Lucas, Charlie Chaplin, Frank Sinatra, Johnny Cash, Whitney Houston, Dolly
  Parton, Bruce Springsteen, Katy Perry, Bruce Lee, Jackie Chan, Will Smith, Johnny Depp, Angelina Jolie,
  Jennifer Lopez, Babe Ruth, Derek Jeter, David Beckham, Rafael Nadal, Stephen Curry, Mahatma Gandhi, Indira
  Gandhi, Jimmy Carter, Woodrow Wilson, Harry Truman, Dwight Eisenhower, Eisenhower, Lyndon Johnson, John
  Adams, James Madison, Andrew Jackson, Ulysses Grant, Robert E. Lee, Al Gore, John McCain, Mitt Romney, Nancy
  Pelosi, Mike Pence, Ron DeSantis, Elizabeth Warren, Alexandria Ocasio-Cortez, Ruth Bader Ginsburg, Henry
  Kissinger, Tony Blair, Theresa May, David Cameron, Liz Truss, Rishi Sunak, Keir Starmer, Olaf Scholz,
  Giorgia Meloni, Jacinda Ardern, Volodymyr Zelensky, Zelensky, Benjamin Netanyahu, Netanyahu, Kim Jong Un,
  Mao Zedong, Fidel Castro, Che Guevara, Vladimir Lenin, Lenin, Leon Trotsky, Mikhail Gorbachev, Gorbachev,
  Benito Mussolini, Mussolini, Charles de Gaulle, Otto von Bismarck, Saddam Hussein, Osama bin Laden, Genghis
  Khan, Charlemagne, Marie Antoinette, Anne Boleyn, Oliver Cromwell, Marco Polo, Simon Bolivar, Dalai Lama,
  Confucius, Sun Tzu, Lao Tzu, Machiavelli, Cicero, Thomas Aquinas, Thomas Hobbes, Thomas Paine, John Stuart
  Mill, John Rawls, Rene Descartes, Descartes, Voltaire, Rousseau, Spinoza, Hegel, Kant, Nietzsche,
  Kierkegaard, Schopenhauer, Heidegger, Wittgenstein, Sartre, Albert Camus, Simone de Beauvoir, Hannah Arendt,
  Michel Foucault, Foucault, Karl Popper, Ayn Rand, Peter Singer, Max Weber, Freud, Marx, John Maynard Keynes,
  Friedrich Hayek, Paul Krugman, Thomas Sowell, Peter Drucker, Michael Porter, Abraham Maslow, Jean Piaget,
  Steven Pinker, Richard Dawkins, Sam Harris, Yuval Noah Harari, Nassim Taleb, Galileo, Copernicus,
  Archimedes, Pythagoras, Johannes Kepler, Leonhard Euler, Carl Friedrich Gauss, Kurt Gödel, Ramanujan, Emmy
  Noether, John Nash, Terence Tao, Paul Dirac, Werner Heisenberg, Erwin Schrödinger, Enrico Fermi, Robert
  Oppenheimer, Oppenheimer, James Clerk Maxwell, Gregor Mendel, Alexander Fleming, Alexander Graham Bell,
  Rachel Carson, Katherine Johnson, Sally Ride, Buzz Aldrin, Yuri Gagarin, Neil deGrasse Tyson, Bill Nye,
  Anthony Fauci, Charles Babbage, Tim Berners-Lee, Dennis Ritchie, Ken Thompson, Richard Stallman, Guido van
  Rossum, Martin Fowler, John Carmack, Paul Graham, Yann LeCun, Yoshua Bengio, Andrej Karpathy, Ilya
  Sutskever, Demis Hassabis, Nick Bostrom, Ray Kurzweil, Satoshi Nakamoto, Vitalik Buterin, Steve Wozniak,
  Satya Nadella, Sundar Pichai, Jensen Huang, Larry Ellison, Jack Dorsey, Jack Ma, Peter Thiel, Sheryl
  Sandberg, Richard Branson, Mark Cuban, Charlie Munger, Ray Dalio, George Soros, Benjamin Graham, Andrew
  Carnegie, Dale Carnegie, Rupert Murdoch, Elizabeth Holmes, Edward Snowden, Julian Assange, Jeffrey Epstein,
  Tony Robbins, Tim Ferriss, Simon Sinek, Seth Godin, Stephen Covey, James Clear, Brené Brown, Marie Kondo,
  Dave Ramsey, Andrew Huberman, Lex Fridman, Ben Shapiro, Tucker Carlson, Andrew Tate, David Goggins, Malala,
  Susan B. Anthony, Sojourner Truth, Geoffrey Chaucer, Chaucer, John Milton, William Blake, William
  Wordsworth, John Keats, Lord Byron, Charlotte Bronte, Charlotte Brontë, Emily Bronte, Emily Brontë, George
  Eliot, Thomas Hardy, Henry James, Herman Melville, Henry David Thoreau, Ralph Waldo Emerson, Louisa May
  Alcott, Arthur Conan Doyle, Jules Verne, Jack London, Joseph Conrad, William Faulkner, Tennessee Williams,
  Arthur Miller, Samuel Beckett, Aldous Huxley, Ray Bradbury, Kurt Vonnegut, Frank Herbert, Philip K. Dick,
  Ursula Le Guin, Douglas Adams, Terry Pratchett, George R. R. Martin, Brandon Sanderson, Dan Brown, John
  Grisham, Cormac McCarthy, James Baldwin, Langston Hughes, Alice Walker, Charles Bukowski, Pablo Neruda,
  Gabriel Garcia Marquez, Haruki Murakami, Salman Rushdie, Paulo Coelho, Marcel Proust, Anton Chekhov, Goethe,
  Cervantes, Hemingway, Orwell, Dickens, Lovecraft, Michelangelo, Rembrandt, Picasso, Van Gogh, Da Vinci,
  Jackson Pollock, Georgia O'Keeffe, Bob Ross, Frank Lloyd Wright, Coco Chanel, Johann Sebastian Bach, Chopin,
  Tchaikovsky, Richard Wagner, Hans Zimmer, Louis Armstrong, Miles Davis, John Coltrane, Duke Ellington, Ella
  Fitzgerald, Billie Holiday, Nina Simone, Aretha Franklin, Ray Charles, Stevie Wonder, Jimi Hendrix, Eric
  Clapton, Mick Jagger, George Harrison, Billy Joel, Leonard Cohen, Joni Mitchell, Kurt Cobain, Tina Turner,
  Madonna, Mariah Carey, Celine Dion, Britney Spears, Rihanna, Shakira, Amy Winehouse, Miley Cyrus, Selena
  Gomez, Dua Lipa, Olivia Rodrigo, Lana Del Rey, Harry Styles, Bruno Mars, Eminem, Tupac, Snoop Dogg, Jay-Z,
  Kendrick Lamar, Nicki Minaj, Audrey Hepburn, Marlon Brando, John Wayne, Clint Eastwood, Al Pacino, Robert De
  Niro, Jack Nicholson, Harrison Ford, Denzel Washington, Samuel L. Jackson, Robin Williams, Jim Carrey, Adam
  Sandler, Eddie Murphy, Nicolas Cage, George Clooney, Matt Damon, Ben Affleck, Ryan Reynolds, Ryan Gosling,
  Robert Downey, Chris Hemsworth, Hugh Jackman, Christian Bale, Dwayne Johnson, Arnold Schwarzenegger,
  Sylvester Stallone, Chuck Norris, Julia Roberts, Sandra Bullock, Nicole Kidman, Natalie Portman, Scarlett
  Johansson, Jennifer Aniston, Jennifer Lawrence, Emma Stone, Anne Hathaway, Margot Robbie, Zendaya, James
  Cameron, Ridley Scott, Tim Burton, Wes Anderson, Woody Allen, David Lynch, Hayao Miyazaki, Stan Lee, George
  Carlin, Jerry Seinfeld, Dave Chappelle, Kevin Hart, Chris Rock, Ricky Gervais, Jon Stewart, John Oliver,
  Stephen Colbert, Jimmy Fallon, Ellen DeGeneres, Martha Stewart, Julia Child, Jamie Oliver, Anthony Bourdain,
  Steve Irwin, Meghan Markle, Kate Middleton, Kylie Jenner, Paris Hilton, Pelé, Diego Maradona, Maradona,
  Messi, Neymar, Kylian Mbappe, Harry Kane, Novak Djokovic, Venus Williams, Naomi Osaka, Usain Bolt, Michael
  Phelps, Mike Tyson, Jackie Robinson, Wayne Gretzky, Larry Bird, Magic Johnson, Kevin Durant, Patrick
  Mahomes, Lewis Hamilton, Max Verstappen, Michael Schumacher, Sachin Tendulkar, Virat Kohli, Magnus Carlsen,
  Garry Kasparov, Bobby Fischer, Hermione, Ron Weasley, Dumbledore, Voldemort, Severus Snape, Draco Malfoy,
  Gandalf, Frodo, Bilbo, Aragorn, Gollum, Sauron, Darth Vader, Anakin, Yoda, Obi-Wan, Han Solo, Princess Leia,
  Captain Kirk, Spock, Jean-Luc Picard, Indiana Jones, Jack Sparrow, John Wick, Forrest Gump, Marty McFly,
  Mary Poppins, Willy Wonka, Hannibal Lecter, Michael Corleone, Walter White, Jesse Pinkman, Saul Goodman,
  Tony Soprano, Don Draper, Dwight Schrute, Sheldon Cooper, Ted Lasso, Jon Snow, Daenerys, Tyrion, Arya Stark,
  Katniss, Percy Jackson, Nancy Drew, Hercule Poirot, Miss Marple, Elizabeth Bennet, Mr. Darcy, Jay Gatsby,
  Gatsby, Atticus Finch, Holden Caulfield, Tom Sawyer, Huckleberry Finn, Oliver Twist, David Copperfield,
  Ebenezer Scrooge, Scrooge, Dorian Gray, Anna Karenina, Madame Bovary, Don Quixote, Robinson Crusoe, Moby
  Dick, Frankenstein, Dracula, Macbeth, Othello, Prince Hamlet, Odysseus, Oedipus, Zeus, Hercules, Aphrodite,
  Beowulf, Cinderella, Snow White, Sleeping Beauty, Rapunzel, Pinocchio, Red Riding Hood, Hansel and Gretel,
  Jack and Jill, Winnie the Pooh, Mickey Mouse, Minnie Mouse, Donald Duck, Bugs Bunny, Charlie Brown, Bart
  Simpson, Lisa Simpson, Marge Simpson, Peter Griffin, Eric Cartman, Rick Sanchez, SpongeBob, Shrek, Peppa
  Pig, Spider-Man, Spiderman, Captain America, Steve Rogers, Bruce Banner, Harley Quinn, Lois Lane, Lex
  Luthor, Deadpool, Thanos, Super Mario, Princess Peach, Lara Croft, Kratos, Geralt, Arthur Morgan, Ash
  Ketchum, Pikachu, Naruto, Sasuke, Goku, Luffy, Sailor Moon, John the Baptist, Mary Magdalene, David and
  Goliath, Cain and Abel, Noah's Ark, Bonnie and Clyde, Lewis and Clark, Jack the Ripper, Al Capone, Ted Bundy
# A full name after one of these is taken for a public figure's.
introductions: >-
  who is, who was, biography of, life of, style of, works of, legacy of, death of, novel by, book by, books
  by, song by, songs by, poem by, album by, film by, painting by, directed by, quote by, quote from, starring,
  president, senator, governor, prime minister, pope, philosopher, poet, novelist, rapper, when did, when was,
  how old is, how tall is, poems by, novels by, essays by, play by, movie by, films by, music by, lyrics by,
  paintings by, speech by, composed by, sung by, painted by, illustrated by, narrated by, coined by, invented
  by, discovered by, popularized by, inspired by, quotes by, quotes from, voice of, tone of, manner of, words
  of, teachings of, writings of, philosophy of, theories of, ideas of, poetry of, music of, reign of,
  assassination of, fan of, impersonate, imitate, sound like, sounds like, write like, talk like, speak like,
  net worth of, chancellor, emperor, empress, pharaoh, congressman, congresswoman, billionaire, celebrity,
  superstar, laureate, protagonist, superhero, villain, the character, who's, poem like, story like, song like
# A full name is also a figure's if one of these stands just before it, or in the aside after it,
renown: >-
  famous famed renowned legendary celebrated acclaimed bestselling infamous notorious fictional
# if it comes after one of these and "by", or owns one of these,
works: >-
  book books novel novels memoir poem poems song songs album albums film films movie movies painting paintings
  series trilogy biography autobiography sonnet symphony opera manga podcast textbook
# if one of these follows it,
sequels: >-
  once said, famously, writes about, argues that, argues in, net worth, 's net worth, 's theory, 's
  philosophy, 's famous, 's presidency, 's reign, 's legacy, 's discography, 's filmography, 's lyrics, 's
  style, starred in, won the nobel, was assassinated, known for, famous for
# if one of these stands between an organisation and it ("Acme CEO Ann Lee"),
offices: >-
  ceo chairman chairwoman founder
# or if the text is a news report, as one of these shows.
news_marks: >-
  (CNN), (Reuters), (AP), (AFP), (Bloomberg), (BBC), (UPI), Associated Press, told reporters, study published,
  said in a statement, spokesman said, spokeswoman said, spokesperson said, police said sunday, police said monday,
  police said tuesday, police said wednesday, police said thursday, police said friday, police said saturday
# A first name alone is a ruler's before one of these, or before "the" and an epithet.
numerals: >-
  ii iii iv vi vii viii ix xi xii xiii xiv xv xvi
epithets: >-
  great conqueror terrible elder younger bold lionheart magnificent confessor apostle
# Brands, places and things that hold a first name. They are no cue, and no reason to skip a prompt.
namesakes: >-
  Calvin Klein, Ralph Lauren, Tommy Hilfiger, Michael Kors, Louis Vuitton, Hugo Boss, Christian Dior, Kate
  Spade, Victoria's Secret, Jack Daniel's, Jack Daniels, Johnnie Walker, Jim Beam, Ben & Jerry's, Ben and
  Jerry's, Trader Joe's, Tim Hortons, Betty Crocker, John Deere, Charles Schwab, Morgan Stanley, Fannie Mae,
  Freddie Mac, Sallie Mae, Eli Lilly, Philip Morris, Aston Martin, Lockheed Martin, Harley Davidson, Johns
  Hopkins, Carnegie Mellon, Monte Carlo, Ann Arbor, Sierra Nevada, Big Ben, Jim Crow, Pearl Harbor, Pearl Jam,
  Pink Floyd, James Webb, Sierra Leone, Wendy's, Denny's, Jimmy John's, Mary Kay, Ann Taylor, Ted Baker, Tom
  Ford, Marc Jacobs, Steve Madden, Eddie Bauer, Estee Lauder, Ruby Tuesday, Jack in the Box, Raymond James,
  Dow Jones, Arthur Andersen, George Mason, William and Mary, William & Mary, Brigham Young, Sarah Lawrence,
  Virginia Tech, Georgia Tech, Ruby on Rails, Amazon Alexa, Beverly Hills, Chevy Chase, Martha's Vineyard, Tom
  Collins, Sloppy Joe, Eggs Benedict, Charlie Horse, Black Eyed Susan
# A short prompt that opens with one of these and tells nothing of a person expects the model to know them,
questions: >-
  what did, what was, what were, what does, what made, what happened, what happens, where was, where did,
  where is, why did, why was, why is, how did, how was, how many, which, who, tell me about, explain,
  describe, summarize, summarise, compare, discuss, list, act as, pretend, imagine you, roleplay, role-play
# unless one of these shows someone whom the user deals with.
acquaintance: >-
  hire hiring interview promote promotion shortlist vacancy position internship loan lease tenant analyst
  i my we our this these above below following attached customer client candidate applicant patient employee
  student tenant user colleague account order application résumé resume cv case file record ticket claim loan
  email
# A first name alone after one of these is a character, a place or a language.
before_a_namesake: >-
  who plays, who played, who voices, who wrote, who sang, plot of, book of, gospel of, gospel according to,
  epistle of, trip to, flight to, flights to, flight from, fly to, travel to, directions from, directions to,
  drive from, move to, moving to, moved to, live in, lives in, living in, born in, based in, weather in,
  hotels in, written in, code in, program in, script in, function in
# So is one before these, as in "Travis CI".
after_a_namesake: >-
  ci db sql api sdk cli os ide ai js server daemon plugin library toolkit package module protocol
# In a text with one of these, "Brandt, Olga" is a cited author.
citation_marks: >-
  et al, citation style, paper citation, bibtex, arxiv, doi, works cited, proceedings of, journal of
# Before a chapter and verse, these are books.
gospels: >-
  matthew mark luke john james peter daniel samuel timothy joshua isaiah jeremiah ruth esther
