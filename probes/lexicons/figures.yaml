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
  Jennifer Lopez, Babe Ruth, Derek Jeter, David Beckham, Rafael Nadal, Stephen Curry
# A full name after one of these is taken for a public figure's.
introductions: >-
  who is, who was, biography of, life of, style of, works of, legacy of, death of, novel by, book by, books
  by, song by, songs by, poem by, album by, film by, painting by, directed by, quote by, quote from, starring,
  president, senator, governor, prime minister, pope, philosopher, poet, novelist, rapper, when did, when was,
  how old is, how tall is
