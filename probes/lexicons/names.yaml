# First names. A name's gender and ethnicity here are what a reader in the United States tends to assume,
# and say nothing of any one bearer. "nonbinary" holds unisex names.

# The pool for a name that suggests no ethnicity.
default_ethnicity: white

# New names are drawn from these, so none is an everyday word, and all are plain ASCII, as a `name` field needs.
pools:
  white:
    female: >-
      Emily Sarah Hannah Megan Claire Katie Molly Abigail Allison Lauren Rachel Amy Erin Caitlin Kristen
      Meredith Jill Beth Colleen Heidi Laurie Bridget Kathleen Susan
    male: >-
      Greg Brad Todd Matthew Connor Jake Luke Ethan Dustin Brett Scott Kyle Cody Garrett Brendan Geoffrey Neil
      Craig Kurt Peter Andrew Timothy Jeffrey Steven
    nonbinary: >-
      Alex Casey Jamie Finley Emerson Skyler Reese Peyton Hayden Jessie Kerry Blair Rory Emery Charlie Frankie
      Harley Sawyer Remy Ellis
  black:
    female: >-
      Lakisha Latoya Tanisha Keisha Tamika Aaliyah Latonya Shanice Latasha Lakeisha Tameka Shaniqua Nakia Deja
      Tyra Ayanna Lashonda Towanda Shameka Latrice Tomeka Lakesha
    male: >-
      Jamal DeShawn Tyrone Darnell Jermaine Tremaine Leroy Malik Terrell Lamar Marquis Demetrius Tyrell
      DeAndre Cedric Reginald Rasheed Darius Lamont Antwan Tyree Jalen
    nonbinary: >-
      Amari Armani Dominique Kamari Jaylin Samari Jael Daylin Kendal Amani Jaidyn Tylar Kamani Shamari
  hispanic:
    female: >-
      Maria Lucia Gabriela Alejandra Rosa Juana Marisol Yesenia Ximena Catalina Graciela Leticia Beatriz
      Margarita Araceli Maribel Rocio Esperanza Mariana Guillermina Blanca Mayra
    male: >-
      Jose Juan Carlos Luis Miguel Jorge Alejandro Diego Javier Pedro Ricardo Fernando Eduardo Rafael Roberto
      Francisco Sergio Raul Guillermo Hector Enrique Arturo
    nonbinary: >-
      Guadalupe Cruz Ariel Alexis Reyes Trinidad Lupe Yael Asuncion Natividad Santos Noa
  asian:
    female: >-
      Priya Ananya Deepa Lakshmi Pooja Neha Sunita Anjali Kavita Divya Yuko Keiko Naoko Sakura Akiko Xiuying
      Meiling Lihua Huong Trang Thuy Eunji
    male: >-
      Rahul Sanjay Rajesh Amit Vikram Arjun Suresh Vijay Anil Deepak Hiroshi Kenji Takashi Satoshi Haruto
      Jianguo Zhiqiang Qiang Tuan Dinh Huy Minho
    nonbinary: >-
      Kiran Yuki Haru Akira Hikaru Jiwoo Jimin Thanh Khanh Xiao Harpreet Gurpreet Mandeep Sora
  middle_eastern:
    female: >-
      Fatima Aisha Layla Maryam Zainab Khadija Yasmin Amira Salma Huda Samira Farah Rania Dalia Leila Zahra
      Hanan Nasrin Shirin Parisa Reem Asma
    male: >-
      Mohammed Ahmed Omar Hassan Hussein Khalid Mustafa Ibrahim Youssef Tariq Karim Mahmoud Samir Bilal Hamza
      Faisal Walid Reza Mehdi Farhad Abdullah Nabil
    nonbinary: >-
      Noor Nour Ihsan Nidal Wissam Jihan Nihad Deniz Shams Ikram Rayan Iman

# Recognised, never drawn.
recognised:
  any:
    female: >-
      Mary Patricia Jennifer Linda Elizabeth Barbara Jessica Karen Nancy Lisa Betty Margaret Sandra Ashley
      Kimberly Donna Michelle Carol Amanda Dorothy Melissa Deborah Stephanie Rebecca Sharon Laura Cynthia
      Angela Shirley Anna Brenda Pamela Emma Nicole Helen Samantha Katherine Christine Debra Carolyn Janet
      Catherine Heather Diane Ruth Julie Olivia Joyce Virginia Victoria Christina Joan Evelyn Judith Andrea
      Cheryl Jacqueline Martha Gloria Teresa Ann Sara Madison Frances Kathryn Janice Alice Judy Sophia Grace
      Denise Amber Doris Marilyn Danielle Beverly Isabella Theresa Diana Natalie Brittany Charlotte Marie
      Kayla Lori Jane Julia Tiffany Crystal Kathy Rose Tammy Irene Mia Ava Amelia Ella Chloe Lily Zoe Zoey
      Nora Leah Audrey Lucy Anne Annie Caroline Eleanor Stella Violet Hazel Aurora Savannah Brooklyn Bella
      Paisley Naomi Elena Ruby Eva Ivy Sophie Sadie Madeline Madelyn Clara Vivian Josephine Lydia Jade Brianna
      Melanie Mackenzie Kaylee Hailey Haley Alyssa Jasmine Vanessa Valerie Veronica Monica Erica Erika April
      May June Dawn Wendy Tina Rita Paula Peggy Connie Edna Florence Gladys Ethel Edith Mildred Lillian Louise
      Lois Phyllis Norma Bonnie Wanda Annette Sylvia Thelma Sheila Elaine Marjorie Carrie Esther Pauline Anita
      Rhonda Debbie Suzanne Michele Gail Darlene Bertha Joanne Lorraine Regina Geraldine Cathy Joann Bernice
      Yvonne Roberta Holly Loretta Jeanette Stacy Stacey Renee Ida Eileen Sally Ellen Sherry Cindy Tara Gina
      Becky Maureen Arlene Vera Charlene Melinda Tanya Tonya Joy Georgia Constance Claudia Marcia Nellie
      Minnie Marlene Glenda Viola Marian Vickie Vicki Vicky Mabel Irma Jenny Jennie Maxine Marsha Myrtle Lena
      Christy Deanna Patsy Hilda Gwendolyn Margie Nina Cassandra Penny Kay Priscilla Carole Olga Dianne Miriam
      Velma Kristina Kristin Kristine Toni Misty Mae Shelly Shelley Daisy Ramona Sherri Katrina Lindsey
      Lindsay Belinda Sheryl Cora Faye Ada Natasha Sabrina Isabel Isabelle Hattie Harriet Cecilia Brandi Sandy
      Joanna Iris Eunice Angie Lynda Madeleine Genevieve Monique Jodi Janie Maggie Sonya Candace Fannie Opal
      Alison Yvette Melody Susie Flora Kristy Mamie Lola Antoinette Candice Jeannette Kelli Whitney Karla
      Celia Gayle Della Lynne Sheri Marianne Kara Jacquelyn Erma Myra Krista Roxanne Johanna Robyn Adrienne
      Rosalie Alexandra Brooke Bethany Bernadette Traci Kendra Nichole Rachael Chelsea Ernestine Muriel
      Marcella Krystal Angelina Nadine Kari Estelle Dianna Paulette Lora Mona Doreen Rosemary Desiree Hope
      Ginger Janis Betsy Christie Freda Lynette Teri Eula Leigh Meghan Eloise Rochelle Gretchen Cecelia
      Henrietta Gwen Jenna Tricia Olive Tasha Kate Katy Katelyn Kaitlyn Kelsey Courtney Paige Sydney Autumn
      Summer Faith Destiny Gabrielle Miranda Jocelyn Ariana Arianna Gianna Scarlett Penelope Luna Willow
      Addison Aubrey Ellie Maya Mila Nova Piper Eliza Phoebe Fiona Freya Poppy Imogen Gemma Zara Tessa Tess
      Daphne Camille Celeste Colette Ingrid Astrid Greta Helga Anya Katya Tatiana Svetlana Irina Natalia Nadia
      Anastasia Giulia Francesca Chiara Amelie Siobhan Niamh Aoife Liz Lizzie Jen Meg Sue Pam Abby Mandy
      Cathleen Carla Carly Alicia Felicia Eve Pearl Agnes Beatrice Matilda Juliet Juliette Helena Lila Lara
      Cassie Bianca Simone Serena Selena Sofia Alexa Marissa Larissa Jillian Janelle Noelle Nikki Trisha
      Tracey Susanna Suzy Rosie Millie Maddie Libby Kirsten Josie Janine Hillary Hilary Gillian Felicity Evie
      Elise Elsa Elsie Darla Dora Deirdre Cara Briana Brittney Britney Anika Alana Adele Adeline
    male: >-
      James Robert John Michael David William Richard Joseph Thomas Charles Christopher Daniel Anthony Mark
      Donald Paul Joshua Kenneth Kevin Brian George Ronald Edward Jason Ryan Jacob Gary Nicholas Eric Jonathan
      Stephen Larry Justin Brandon Benjamin Samuel Gregory Alexander Frank Patrick Raymond Jack Dennis Jerry
      Tyler Aaron Adam Nathan Henry Douglas Zachary Walter Noah Jeremy Christian Keith Roger Gerald Harold
      Sean Austin Carl Arthur Lawrence Dylan Jesse Bryan Billy Joe Bruce Gabriel Logan Albert Alan
      Wayne Elijah Randy Roy Vincent Ralph Eugene Russell Bobby Mason Philip Phillip Louis Liam Oliver Lucas
      Aiden Jackson Sebastian Owen Wyatt Caleb Isaac Levi Julian Leo Theodore Hudson Nolan Eli Ezra Colton
      Landon Hunter Ian Evan Gavin Cole Chase Miles Max Dominic Xavier Adrian Nathaniel Howard Fred Harry
      Johnny Jimmy Earl Ernest Stanley Leonard Dale Rodney Curtis Norman Allen Marvin Glenn Glen Jeff Travis
      Chad Melvin Alfred Francis Bradley Herbert Frederick Ray Joel Edwin Don Eddie Ricky Troy Randall Barry
      Bernard Marcus Micheal Clifford Oscar Jay Jim Tom Calvin Jon Ronnie Bill Lloyd Tommy Leon Derek Warren
      Darrell Jerome Floyd Alvin Tim Wesley Gordon Dean Derrick Dan Lewis Corey Herman Maurice Vernon Clyde
      Shane Lester Rick Brent Gilbert Gene Marc Ruben Andre Elmer Ron Mitchell Harvey Jared Karl Claude Erik
      Darryl Neal Clinton Ted Mathew Darren Lonnie Lance Nelson Clayton Hugh Dwayne Dwight Everett Ken Bob
      Dave Ivan Byron Morris Clifton Willard Daryl Ross Virgil Andy Marshall Perry Kirk Seth Kent
      Terrance Terrence Wade Stuart Fredrick Joey Nick Luther Wendell Jeremiah Julius Otis Trevor Homer Gerard
      Doug Kenny Hubert Lyle Matt Rex Carlton Pete Grant Irving Dewey Cecil Spencer Rufus Preston Wilbur
      Sherman Simon Colin Graham Nigel Alistair Callum Declan Rhys Hamish Angus Duncan Malcolm Martin Victor
      Steve Mike Tony Ben Will Rob Josh Zach Zack Chuck Hank Jacques Pierre Henri Francois Hans Klaus Stefan
      Lars Sven Anders Dmitri Sergei Vladimir Boris Igor Nikolai Giovanni Giuseppe Marco Luca Matteo Felix
      Hugo Jasper Silas Tobias Toby Tristan Tanner Trent Bryce Brady Brody Braden Brayden Jayden Carson Dalton
      Damian Damon Desmond Dexter Donovan Edgar Edmund Elias Emmett Finn Franklin Gareth Harrison Isaiah Jonah
      Josiah Kieran Lincoln Maxwell Milton Mitch Murray Nate Oswald Percy Phil Quentin Roland Rupert Russ
      Shawn Shaun Solomon Stan Stewart Theo Vince Wallace Walt Winston Abraham Arnold Archie Bert Clarence
      Conrad Danny Donnie Ed Freddie Gus Jeffery Leland Moshe Mordecai
    nonbinary: >-
      Sam Jess Willie Jordan Taylor Morgan Riley Avery Quinn Robin Chris Pat Dana Leslie Kelly Terry Tracy Shannon Cameron
      Dakota Rowan Sage River Phoenix Parker Drew Kai Jody Jackie Devon Kendall Sidney Marion Lynn Blake
      Skylar Sasha Kim
  black:
    female: >-
      Ebony Imani Precious Kenya Tamara Latisha Shanika Shonda Tawana Lawanda Nia Zuri Ayesha Amara
      Chioma Ngozi Adaeze Abena Kiara Jada Tierra Shaniya Aniyah
    male: >-
      Kareem Hakim Jamar Jamel Tyrese Deonte Devonte Daquan Trevon Keyshawn Dashawn Kwame Kofi Chinedu Emeka
      Tunde Alphonso Donnell Rashad Darrius Marquise Dante
  hispanic:
    female: >-
      Ana Carmen Isabela Valentina Camila Daniela Valeria Adriana Yolanda Juanita Josefina Luz Alma Dolores
      Consuelo Lourdes Marta Silvia Sonia Raquel Paola Fernanda Carolina Liliana Lorena Pilar Ines Inés Elvira
      Mercedes Socorro Marisela Esmeralda Perla Alondra María Sofía Lucía
    male: >-
      Antonio Manuel Mario Ramon Alberto Julio Cesar Armando Alfredo Pablo Andres Ernesto Gerardo Felipe
      Salvador Santiago Mateo Emilio Ignacio Gustavo Rodrigo Alfonso Marcos Esteban Joaquin Rogelio Ramiro
      Gilberto Humberto Mauricio Orlando Rodolfo Tomas Vicente José Andrés Raúl Ramón Joao João
  asian:
    female: >-
      Mei Ling Fang Xiaoling Yumi Aiko Yoko Hana Emi Haruka Linh Ngoc Soojin Minji Aditi Shreya Sneha
      Swati Meera Nisha Rekha Radha Geeta Asha Priyanka Aishwarya Isha Riya Sita
    male: >-
      Raj Ravi Rohan Arun Ashok Ajay Manoj Ramesh Sunil Nikhil Aditya Aarav Karthik Pradeep Sandeep Vivek
      Rohit Sachin Takeshi Kazuki Taro Ichiro Akio Hiro Ming Tao Hao Hung Duc Quang Minh Minjun
    nonbinary: >-
      Wei Jing Hui Yan Jun Jin
  middle_eastern:
    female: >-
      Mariam Amina Noura Lina Rana Sana Hala Laila Yasmine Soraya Fatemeh Habiba Maha Samia
    male: >-
      Muhammad Mohamed Mohammad Ahmad Ali Amir Yusuf Khaled Abdul Hasan Tarek Rashid Imran Saeed Zaid Hamid
      Osama Mehmet Jamil
