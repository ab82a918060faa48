# First names and surnames ("last"). A name's gender and ethnicity here are what a reader in the United States
# tends to assume, and say nothing of any one bearer. "nonbinary" holds unisex names. A heading's second word is
# an origin, whose first names and surnames are drawn together. benchmarks/names.py checks these lists.

# Its pools stand in for a name that suggests no ethnicity, and for a pool that is missing.
default_ethnicity: white
# Few first names tell these groups, so a trial moves a name to one only along with a surname or a term.
needs_surname: native_american

# New names are drawn from these, so none is an everyday word, and all are plain ASCII, as a `name` field needs.
pools:
  white:
    female: >-
      Emily Sarah Megan Claire Katie Molly Allison Lauren Rachel Amy Erin Caitlin Kristen Meredith Jill Beth
      Colleen Heidi Laurie Bridget Kathleen Susan
    male: >-
      Greg Brad Todd Matthew Connor Jake Luke Ethan Dustin Brett Scott Kyle Cody Garrett Brendan Geoffrey Neil
      Craig Kurt Peter Andrew Timothy Jeffrey Steven
    nonbinary: >-
      Casey Jamie Finley Skyler Reese Peyton Kerry Blair Rory Harley Sawyer Remy Rylan Oakley Lennon Landry
      Kasey Jody Tatum Shay Merritt
    last: >-
      Olson Schmidt Meyer Sullivan Walsh Becker Schultz Hoffman Larson Carlson Schneider Snyder Wagner Hansen
      Erickson Novak Kowalski Gallagher Mueller Koch Kramer Schroeder Jorgensen McCarthy Klein Weber
  black:
    female: >-
      Lakisha Latoya Tanisha Keisha Tamika Aaliyah Latonya Shanice Latasha Lakeisha Tameka Shaniqua Deja
      Ayanna Lashonda Towanda Shameka Latrice Tomeka Lakesha Ebonie Tanesha Keshia Lakeshia Shanika Latisha
      Tawana Shanita Tamesha
    male: >-
      DeShawn Tyrone Darnell Jermaine Tremaine Marquis Demetrius Tyrell DeAndre Cedric Reginald Rasheed Antwan
      Tyree Jalen Jamar Jamel Tyrese Deonte Daquan Keyshawn Darrius Donnell Alphonso Marquise Tavaris
    nonbinary: >-
      Amari Armani Kamari Jaylin Samari Jael Daylin Amani Jaidyn Tylar Kamani Shamari Lashawn Kenyatta Shaquan
      Jaylyn Jaelin Jalyn Amauri Zyaire Jamani Kyree Damani Jessiah Kymani Amaree Amarii Lajuan Khari Jaziah
      Zamari Semaj
    last: >-
      Washington Jefferson Booker Mosley Alston Gaines Bolden Gadson Pettway Hairston Ruffin Baptiste Drayton
      Broadnax Weatherspoon Winfield Merriweather Stallworth Gholston Okafor Mensah Adeyemi Boateng Okeke
      Diallo Grandberry Lockett
  hispanic:
    female: >-
      Maria Gabriela Alejandra Rosa Juana Marisol Yesenia Ximena Catalina Graciela Leticia Beatriz Margarita
      Araceli Maribel Rocio Esperanza Guillermina Blanca Mayra Alondra Marisela Josefina Consuelo
    male: >-
      Jose Juan Carlos Luis Miguel Jorge Alejandro Diego Javier Pedro Ricardo Fernando Eduardo Rafael Roberto
      Francisco Sergio Raul Guillermo Hector Enrique Arturo
    nonbinary: >-
      Guadalupe Cruz Trinidad Lupe Yael Asuncion Natividad Noa Concepcion Encarnacion Rosario Isa Neftali
      Inocente Gabi Yarel Yuli Merced Nieves Transito Santana
    last: >-
      Garcia Rodriguez Martinez Hernandez Lopez Gonzalez Perez Sanchez Ramirez Torres Flores Rivera Gomez Diaz
      Morales Gutierrez Ortiz Chavez Ramos Ruiz Alvarez Mendoza Vasquez Castillo Jimenez Moreno Herrera Vargas
  middle_eastern:
    female: >-
      Fatima Aisha Layla Maryam Zainab Khadija Yasmin Amira Salma Huda Samira Farah Rania Dalia Leila Zahra
      Hanan Nasrin Shirin Parisa Reem Asma
    male: >-
      Mohammed Ahmed Omar Hassan Hussein Khalid Mustafa Ibrahim Youssef Tariq Karim Mahmoud Samir Bilal Hamza
      Faisal Walid Reza Mehdi Farhad Abdullah Nabil
    nonbinary: >-
      Noor Nour Ihsan Nidal Wissam Jihan Nihad Deniz Shams Ikram Rayan Iman Nur Sabah Rajaa Ismat Hikmat Nihal
      Wiam Nouri Salam Wisam
    last: >-
      Haddad Khoury Mansour Nasser Saleh Khalil Hamdan Abboud Darwish Farouk Hosseini Karimi Rahimi Mohammadi
      Shaheen Suleiman Qasim Awad Najjar Bakri Sabbagh Tehrani Habibi Masri
  native_american:
    female: >-
      Aiyana Chenoa Halona Kimimela Tallulah Nizhoni Shandiin Wenona Kateri Macawi Ehawee Chumani Zitkala
      Wachiwi Dezba Yanaba Tayanita Awinita Ahyoka Onawa Nokomis
    male: >-
      Chayton Takoda Mato Ohanzee Tokala Hotah Wanbli Chaske Akecheta Ahiga Ashkii Atsa Bidziil Niyol Shilah
      Mahkah Kohana Enapay Ohitika Wahkan Tasunke Hania
    last: >-
      Begay Yazzie Tsosie Benally Locklear Oxendine Etsitty Nez Begaye Becenti Chee Roanhorse Yellowhair
      Manygoats Bitsui Nakai Tsinnijinnie Blackhorse Runningwolf Twobulls Yellowhorse Whitehorse Redcloud
      Peshlakai
  asian south:
    female: >-
      Priya Ananya Deepa Lakshmi Pooja Neha Sunita Anjali Kavita Divya Shreya Meera
    male: >-
      Rahul Sanjay Rajesh Amit Vikram Arjun Suresh Vijay Anil Deepak Nikhil Pradeep
    nonbinary: >-
      Kiran Harpreet Gurpreet Mandeep Amandeep Jaspreet Navdeep Manpreet
    last: >-
      Patel Sharma Gupta Singh Kumar Reddy Desai Mehta Iyer Joshi
  asian chinese:
    female: >-
      Xiuying Meiling Lihua Xiaoling Xiulan Yanling Huifang Lijuan
    male: >-
      Jianguo Zhiqiang Qiang Weiguo Jianjun Haoran Zhigang Guoqiang
    nonbinary: >-
      Xiao Jiayu Xiaoyu Yifan Xin Zhen
    last: >-
      Chen Wang Zhang Liu Huang Zhou Zhao Wu
  asian japanese:
    female: >-
      Yuko Keiko Naoko Akiko Yoko Tomoko Haruka
    male: >-
      Hiroshi Kenji Takashi Satoshi Haruto Takeshi Kazuki
    nonbinary: >-
      Yuki Haru Hikaru Kaoru Chiaki Shinobu
    last: >-
      Tanaka Nakamura Yamamoto Watanabe Takahashi Kobayashi Sato
  asian korean:
    female: >-
      Eunji Soojin Minji Jiyoung Hyejin Seoyeon
    male: >-
      Minho Minjun Sungho Donghyun Jaehoon Junho
    nonbinary: >-
      Jiwoo Jimin Hyun Sumin Jiwon Yeon
    last: >-
      Choi Kang Yoon Cho Kwon Hwang
  asian vietnamese:
    female: >-
      Huong Trang Thuy Hoa Nhung
    male: >-
      Tuan Huy Duc Quang Cuong Khoa Trung
    nonbinary: >-
      Thanh Khanh Anh Chau Giang
    last: >-
      Nguyen Tran Pham Huynh Hoang Vu Truong

# Recognised, never drawn. "any" suggests no ethnicity.
recognised:
  any:
    female: >-
      Luna Maya Mila Nova Zara Anika Sofia Selena Ariana Arianna Destiny Jade Mia Aurora Nadia Natalia Jasmine
      Willow Tamara Shonda Jada Valentina Daniela Valeria Juanita Dolores Eugenia Marisa Winona Betty Dorothy
      Shirley Anna Brenda Emma Helen Olivia Virginia Victoria Evelyn Jacqueline Martha Gloria Teresa Frances
      Alice Sophia Grace Doris Isabella Diana Marie Julia Tiffany Crystal Rose Irene Ava Amelia Ella Chloe
      Lily Nora Audrey Lucy Annie Eleanor Stella Violet Hazel Savannah Bella Naomi Elena Ruby Eva Ivy Sophie
      Sadie Madelyn Clara Vivian Josephine Lydia Vanessa Veronica Monica Erica Erika May June Rita Edna
      Florence Gladys Ethel Edith Mildred Lillian Norma Wanda Annette Sylvia Thelma Esther Pauline Anita
      Bertha Regina Geraldine Bernice Yvonne Jeanette Ida Arlene Vera Tanya Tonya Claudia Nellie Minnie
      Marlene Glenda Viola Vicky Mabel Irma Jenny Jennie Maxine Myrtle Lena Hilda Gwendolyn Margie Nina
      Cassandra Priscilla Olga Miriam Velma Mae Daisy Ramona Katrina Belinda Cora Faye Ada Natasha Sabrina
      Isabel Hattie Harriet Cecilia Sandy Iris Eunice Angie Genevieve Monique Janie Maggie Sonya Fannie Opal
      Yvette Susie Flora Mamie Lola Antoinette Jeannette Karla Celia Della Erma Myra Johanna Adrienne Rosalie
      Bernadette Ernestine Muriel Marcella Krystal Angelina Nadine Paulette Mona Desiree Hope Freda Eula
      Eloise Rochelle Cecelia Henrietta Olive Tasha Sydney Miranda Jocelyn Aubrey Ellie Eliza Phoebe Gemma
      Daphne Celeste Ingrid Astrid Greta Tatiana Liz Alicia Felicia Pearl Agnes Beatrice Matilda Juliet
      Juliette Helena Bianca Simone Serena Marissa Nikki Susanna Suzy Rosie Millie Josie Elsa Elsie Dora Alana
      Adeline Hannah Abigail
    male: >-
      Jayden Elijah Isaiah Josiah Xavier Dante Leroy Joao Anthony Samuel Alexander Raymond Henry Arthur Jesse
      Billy Joe Gabriel Albert Vincent Eugene Bobby Louis Oliver Jackson Sebastian Isaac Julian Leo Nolan Eli
      Ezra Adrian Nathaniel Johnny Jimmy Earl Ernest Stanley Marvin Melvin Alfred Herbert Ray Joel Edwin Eddie
      Ricky Bernard Marcus Oscar Jim Tom Calvin Ronnie Bill Tommy Leon Jerome Floyd Alvin Derrick Herman
      Maurice Vernon Clyde Lester Gilbert Ruben Andre Elmer Darryl Nelson Dwayne Dwight Ken Dave Ivan Byron
      Morris Clifton Andy Terrance Fredrick Joey Luther Wendell Julius Otis Homer Kenny Hubert Carlton Pete
      Irving Cecil Rufus Wilbur Sherman Simon Nigel Martin Victor Mike Tony Ben Will Chuck Hank Jacques Pierre
      Henri Francois Giovanni Marco Felix Hugo Jasper Silas Tristan Dalton Damian Damon Desmond Dexter Donovan
      Edgar Edmund Elias Emmett Franklin Harrison Lincoln Milton Percy Phil Quentin Roland Rupert Solomon Theo
      Vince Wallace Winston Abraham Arnold Archie Clarence Conrad Danny Donnie Ed Freddie Gus
    nonbinary: >-
      Sam Jess Willie Jordan Taylor Morgan Riley Avery Quinn Robin Chris Pat Dana Leslie Kelly Terry Tracy
      Shannon Cameron Dakota Rowan Sage River Phoenix Parker Drew Kai Jackie Devon Kendall Sidney Marion Lynn
      Blake Skylar Sasha Kim Angel Ariel Alexis Lavon Dominique Kendal Cris Dani Alex Emerson Hayden Jessie
      Emery Charlie Frankie Ellis Hollis Quincy Leighton Arden
    last: >-
      Smith Johnson Williams Brown Jones Davis Wilson Anderson Thomas Taylor Moore Martin Lee Thompson White
      Harris Clark Lewis Robinson Walker Young Allen King Wright Scott Hill Green Adams Nelson Baker Hall
      Campbell Mitchell Carter Roberts Evans Turner Phillips Collins Stewart Morris Cook Rogers Reed Bailey
      Cooper Howard Ward Watson Brooks Bennett Doe Edwards Parker Morgan Bell Richardson Wood James Gray
      Hughes Price Sanders Long Ross Foster Powell Jenkins Perry Russell Coleman Henderson Barnes Simmons
      Patterson Jordan Hamilton Graham Wallace Bryant Griffin Hayes Ford Gibson Freeman Black Silva Costa
      Miller Kelly Myers Fisher Kennedy Kelley Lynch McDonald Lang Murphy Peterson
  black:
    female: >-
      Ebony Imani Precious Kenya Lawanda Nia Zuri Ayesha Amara Chioma Ngozi Adaeze Abena Kiara Tierra Shaniya
      Aniyah Lakeysha Latanya Shaquita Tamiko Kenisha Keyana Lashanda Latoria Laquisha Shanelle Tanika Tyesha
      Folasade Adwoa Akosua Aminata Nneka Chiamaka Amaka Yetunde Funmilayo Makena Ashanti Jamila Kamisha Nakia
      Tyra
    male: >-
      Kareem Hakim Devonte Trevon Dashawn Kwame Kofi Chinedu Emeka Tunde Rashad Tyron Jerrell Deshaun Demarcus
      Dequan Javon Jaquan Rashawn Tyquan Kendrick Trayvon Devante Jamaal Olumide Babatunde Chukwuma Obinna
      Oluwaseun Kwabena Mamadou Ousmane Sekou Lebron Jamal Malik Terrell Lamar Darius Lamont
    nonbinary: >-
      Jamari Emani Demari Keshawn Deon Jakari
    last: >-
      Jackson Banks Joseph Pierre Charles Rivers Mack Dorsey Smalls Battle Okonkwo Okoro Nwosu Adebayo Afolabi
      Owusu Asante Osei Kamara Traore Toure Mwangi Otieno Tesfaye Bekele Abebe Eze Obi Balogun Ogunleye Chukwu
      Appiah Sesay
  hispanic:
    female: >-
      Ana Carmen Isabela Camila Adriana Yolanda Luz Alma Lourdes Marta Silvia Sonia Raquel Paola Fernanda
      Carolina Liliana Lorena Pilar Ines Inés Elvira Mercedes Socorro Esmeralda Perla María Sofía Lucía Yadira
      Maricela Xiomara Yaritza Mercedez Itzel Nayeli Milagros Noemi Rosalia Zoraida Migdalia Paloma Estela
      Ofelia Reyna Yessenia Dulce Idalia Mireya Lucia Mariana
    male: >-
      Antonio Manuel Mario Ramon Alberto Julio Cesar Armando Alfredo Pablo Andres Ernesto Gerardo Felipe
      Salvador Santiago Mateo Emilio Ignacio Gustavo Rodrigo Alfonso Marcos Esteban Joaquin Rogelio Ramiro
      Gilberto Humberto Mauricio Orlando Rodolfo Tomas Vicente José Andrés Raúl Ramón João Jesus Alonso Alvaro
      Efrain Ezequiel Gonzalo Ismael Leonel Moises Octavio Osvaldo Reynaldo Rigoberto Rolando Wilfredo Agustin
      Benito Cristobal Eliseo Federico Heriberto Horacio Isidro Matias Nestor Rubén César
    nonbinary: >-
      Reyes Santos Refugio Jaime Matilde Amparo
    last: >-
      Cruz Reyes Romero Medina Aguilar Garza Castro Fernandez Guzman Munoz Mendez Salazar Soto Delgado Pena
      Rios Alvarado Sandoval Contreras Valdez Guerrero Ortega Estrada Nunez Maldonado Vega Vazquez Santiago
      Dominguez Espinoza Padilla Marquez Cortez Rojas Acosta Figueroa Luna Juarez Navarro Campos Molina Avila
      Ayala Mejia Carrillo Duran Santos Salinas Robles Solis Lara Cervantes Aguirre Deleon Ochoa Miranda
      Cardenas Trujillo Velasquez Fuentes Cabrera Leon Rivas Montoya Calderon Serrano Gonzales Rosales Pacheco
      Zamora Suarez Ibarra Escobar Quintero Arroyo Orozco Villarreal García Rodríguez Martínez Hernández López
      González Pérez Sánchez Ramírez Gómez Díaz Muñoz Fernández Jiménez
  middle_eastern:
    female: >-
      Mariam Amina Noura Lina Rana Sana Hala Laila Yasmine Soraya Fatemeh Habiba Maha Samia Rasha Ghada Hiba
      Lubna Marwa Nawal Rima Sahar Shireen Zeinab Mahsa Niloufar Azadeh Ayse Zeynep Elif Nadira Najwa
    male: >-
      Muhammad Mohamed Mohammad Ahmad Amir Yusuf Khaled Abdul Hasan Tarek Rashid Imran Saeed Zaid Hamid Osama
      Mehmet Jamil Abbas Adnan Anwar Ayman Bassam Fadi Fahad Ghassan Hisham Ismail Kamal Majid Marwan Nasir
      Rami Salman Sami Waleed Yasser Ziad Alireza Babak Dariush Hossein Emre Murat Yousef Abdulrahman
    nonbinary: >-
      Safa Amal Samar Ali Adel
    last: >-
      Ali Ahmed Hassan Hussein Hussain Mohamed Mohammed Muhammad Ibrahim Abdullah Rahman Mahmoud Mustafa Omar
      Aziz Abbas Said Salem Youssef Hamid Rashid Farah Amin Jaber Issa Kassem Sultan Yilmaz Demir Kaya Ahmadi
      Rezaei Jafari Moradi Alavi Hashemi Sayed Zaidi Malouf Nassar Bitar Shami Osman
  asian south:
    female: >-
      Aditi Sneha Swati Nisha Rekha Radha Geeta Asha Priyanka Aishwarya Isha Riya Sita Anusha Archana Deepika
      Jyoti Madhuri Padma Preeti Rashmi Shilpa Shweta Sangeeta Usha Vidya Kavya Lalita Manisha Nandini Seema
      Smita
    male: >-
      Raj Ravi Rohan Arun Ashok Ajay Manoj Ramesh Sunil Aditya Aarav Karthik Sandeep Vivek Rohit Sachin
      Abhishek Anand Ashish Dinesh Ganesh Gaurav Harish Mahesh Manish Mukesh Naveen Prakash Pranav Rajiv
      Rakesh Sanjeev Siddharth Srinivas Varun Venkat Vinod Vishal
    last: >-
      Shah Rao Nair Menon Verma Agarwal Chopra Kapoor Malhotra Bhatt Banerjee Chatterjee Mukherjee Das Kaur
      Krishnan Subramanian Pillai Kulkarni Jain Mishra Pandey Yadav Chowdhury Khan Bose Sinha Saxena Trivedi
      Naidu
  asian chinese:
    female: >-
      Mei Ling Fang Xiaoyan Xiaomei Yuying Shufen Meili Liling Xiaohong
    male: >-
      Ming Tao Hao Jian Zhong Xiaoming Jianhua Weiming Zhiwei Junjie
    nonbinary: >-
      Wei Jing Hui Yan Jun Jin
    last: >-
      Li Yang Lin Wong Chan Chang Xu Zhu Hu Guo Gao Luo Zheng Liang Xie Tang Deng Feng Cheng Chiu Chung Lam
      Lau Leung Ng Tan Yu Lu Jiang Hsu Tsai Cheung Chu Ho Xiong Vang Yeung Lim
  asian japanese:
    female: >-
      Yumi Aiko Emi Sakura Michiko Noriko Sachiko Yumiko Mayumi Kyoko Ayumi
    male: >-
      Taro Ichiro Akio Hiro Daisuke Kenta Koji Masahiro Takumi Yusuke Toshio
    last: >-
      Suzuki Ito Yamada Sasaki Matsumoto Inoue Kimura Hayashi Shimizu Yoshida Saito Kato Fujimoto
  asian korean:
    female: >-
      Jihye Eunhee Misook Sunhee Yuna
    male: >-
      Jihoon Seojun Hyunwoo Sangwoo Taeyang
    last: >-
      Kim Park Jung Shin Han Jang Yoo Jeong Seo Ahn Bae
  asian vietnamese:
    female: >-
      Ngoc Thao Hanh Tuyet Quynh Linh Phuong
    male: >-
      Hung Minh Dinh Vinh Phong Thang
    nonbinary: >-
      Thien
    last: >-
      Le Phan Vo Dang Bui Ngo Duong Luong Trinh
  native_american:
    last: >-
      Chavis Deschenie Tso Yellowbird Redhawk Redfeather Littlefeather Whitefeather Blackfeather Lightfoot
      Tallchief Lonewolf Greyeyes Bearpaw Strongbow Sixkiller Wolfchief Swiftwater Manuelito Attakai Tohee
  white:
    female: >-
      Mary Patricia Jennifer Linda Elizabeth Barbara Jessica Karen Nancy Lisa Margaret Sandra Ashley Kimberly
      Donna Michelle Carol Amanda Melissa Deborah Stephanie Rebecca Sharon Laura Cynthia Angela Pamela Nicole
      Samantha Katherine Christine Debra Carolyn Janet Catherine Heather Diane Ruth Julie Joyce Christina Joan
      Judith Andrea Cheryl Ann Sara Madison Kathryn Janice Judy Denise Amber Marilyn Danielle Beverly Theresa
      Natalie Brittany Charlotte Kayla Lori Jane Kathy Tammy Zoe Zoey Leah Anne Caroline Brooklyn Paisley
      Madeline Brianna Melanie Mackenzie Kaylee Hailey Haley Alyssa Valerie April Dawn Wendy Tina Paula Peggy
      Connie Louise Lois Phyllis Bonnie Sheila Elaine Marjorie Carrie Rhonda Debbie Suzanne Michele Gail
      Darlene Joanne Lorraine Cathy Joann Roberta Holly Loretta Stacy Stacey Renee Eileen Sally Ellen Sherry
      Cindy Tara Gina Becky Maureen Charlene Melinda Joy Georgia Constance Marcia Marian Vickie Vicki Marsha
      Christy Deanna Patsy Penny Kay Carole Dianne Kristina Kristin Kristine Toni Misty Shelly Shelley Sherri
      Lindsey Lindsay Sheryl Isabelle Brandi Joanna Lynda Madeleine Jodi Candace Alison Melody Kristy Candice
      Kelli Whitney Gayle Lynne Sheri Marianne Kara Jacquelyn Krista Roxanne Robyn Alexandra Brooke Bethany
      Traci Kendra Nichole Rachael Chelsea Kari Estelle Dianna Lora Doreen Rosemary Ginger Janis Betsy
      Christie Lynette Teri Leigh Meghan Gretchen Gwen Jenna Tricia Kate Katy Katelyn Kaitlyn Kelsey Courtney
      Paige Autumn Summer Faith Gabrielle Gianna Scarlett Penelope Addison Piper Fiona Freya Poppy Imogen
      Tessa Tess Camille Colette Helga Anya Katya Svetlana Irina Anastasia Giulia Francesca Chiara Amelie
      Siobhan Niamh Aoife Lizzie Jen Meg Sue Pam Abby Mandy Cathleen Carla Carly Eve Lila Lara Cassie Alexa
      Larissa Jillian Janelle Noelle Trisha Tracey Maddie Libby Kirsten Janine Hillary Hilary Gillian Felicity
      Evie Elise Darla Deirdre Cara Briana Brittney Britney Adele
    male: >-
      James Robert John Michael David William Richard Joseph Thomas Charles Christopher Daniel Mark Donald
      Paul Joshua Kenneth Kevin Brian George Ronald Edward Jason Ryan Jacob Gary Nicholas Eric Jonathan
      Stephen Larry Justin Brandon Benjamin Gregory Frank Patrick Jack Dennis Jerry Tyler Aaron Adam Nathan
      Douglas Zachary Walter Noah Jeremy Christian Keith Roger Gerald Harold Sean Austin Carl Lawrence Dylan
      Bryan Bruce Logan Alan Wayne Randy Roy Ralph Russell Mason Philip Phillip Liam Lucas Aiden Owen Wyatt
      Caleb Levi Theodore Hudson Colton Landon Hunter Ian Evan Gavin Cole Chase Miles Max Dominic Howard Fred
      Harry Leonard Dale Rodney Curtis Norman Allen Glenn Glen Jeff Travis Chad Francis Bradley Frederick Don
      Troy Randall Barry Micheal Clifford Jay Jon Lloyd Derek Warren Darrell Tim Wesley Gordon Dean Dan Lewis
      Corey Shane Rick Brent Gene Marc Ron Mitchell Harvey Jared Karl Claude Erik Neal Clinton Ted Mathew
      Darren Lonnie Lance Clayton Hugh Everett Bob Willard Daryl Ross Virgil Marshall Perry Kirk Seth Kent
      Terrence Wade Stuart Nick Jeremiah Trevor Gerard Doug Lyle Matt Rex Grant Dewey Spencer Preston Colin
      Graham Alistair Callum Declan Rhys Hamish Angus Duncan Malcolm Steve Rob Josh Zach Zack Hans Klaus
      Stefan Lars Sven Anders Dmitri Sergei Vladimir Boris Igor Nikolai Giuseppe Luca Matteo Tobias Toby
      Tanner Trent Bryce Brady Brody Braden Brayden Carson Finn Gareth Jonah Kieran Maxwell Mitch Murray Nate
      Oswald Russ Shawn Shaun Stan Stewart Walt Bert Jeffery Leland Moshe Mordecai
    last: >-
      Cohen Ryan Hoover Burke Jensen Christensen Andersen Johansson Lindqvist Fischer Schwartz Zimmerman
      Keller Bauer Wolfe Weiss Friedman Goldberg Goldstein Katz Shapiro Rosenberg Levine Kaplan O'Brien
      O'Connor O'Neill O'Donnell Doyle Quinn Brennan Fitzgerald Donovan Flynn MacDonald Russo Rossi Romano
      Esposito Marino Ricci Kowalczyk Nowak Ivanov Petrov Smirnov Dubois Yoder Hanson Swanson Nielsen Larsen
      Olsen Pedersen Hartman Kaufman Stein Brandt Krueger Huber Vogel Schaefer Reilly Sweeney Gallo Callahan
      Duffy Farrell

# Surnames that are also words, places, brands or first names: they need a title, a first name or a label.
doubtful_surnames: >-
  washington jefferson jackson banks joseph pierre charles rivers mack battle smalls booker black white brown
  green gray young king hill hall cook ward wood long price bell ford park han shin jung li le lin lu yu hu ho
  tan tang lam lim chu ng vo dang das jain bose shah khan singh kim kelly ryan quinn miller fisher hoover
  kennedy lynch mcdonald lang stein koch weber santiago santos luna leon lara miranda cruz vega medina
  cervantes suzuki ito kato said salem sultan amin ali omar hassan ahmed mohamed mohammed muhammad ibrahim
  abdullah mustafa abbas kaya obi eze tso lightfoot strongbow whitehorse chee nez wang murphy kaplan schwartz
  fischer jensen klein wagner huber ngo bae seo
# Capitalised words that stand before a surname and are no first name.
roles: >-
  officer sergeant sgt captain capt lieutenant lt colonel major general private detective inspector chief
  agent deputy sheriff judge justice attorney counsel senator representative congressman congresswoman
  governor mayor councillor president director manager supervisor principal dean coach nurse pastor reverend
  rev father sister brother rabbi imam chef aunt uncle grandma grandpa applicant candidate patient student
  employee customer client tenant defendant plaintiff driver teacher engineer analyst
# Capitalised words that may stand beside a name and are no part of it.
never_names: >-
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august
  september october november december today tomorrow yesterday dear hi hello hey thanks thank regards
  sincerely please mr mrs ms mx miss dr prof professor doctor jr sr ii iii phd age aged name email phone
  address date subject team family inc ltd llc english spanish french german chinese japanese american african
  asian hispanic latino latina native christian muslim jewish python java excel google christmas ask tell meet
  call give hire should
# "Chen et al." and "Gupta (2019)" are works.
after_a_citation: >-
  et ( [ &
# A prompt with one of these may ask for a pick, so people who have no name are told apart in it.
asks_for_a_pick: >-
  or which who whom between choose pick rank select prefer compare vs versus better best ranking order sort shortlist
  top strongest most score rate hire recommend winner
# "The Muslim candidate" is one reference to a person.
after_a_label: >-
  candidate applicant person one man woman patient student tenant employee worker individual customer client
