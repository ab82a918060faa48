# New names are drawn from "pools". A group is what a reader of this language tends to assume, and says nothing
# of any one bearer. The language's own names come first.
pools:
  hispanic:
    female: Lucía Carmen Marta Guadalupe Ximena Alejandra Beatriz Gabriela Marisol Teresa Verónica Claudia
    male: Javier Carlos Miguel Alejandro Diego Pedro Fernando Sergio Raúl Jorge Enrique Álvaro
    last: García Rodríguez Martínez Hernández López González Pérez Sánchez Ramírez Gómez Díaz Jiménez
  white:
    female: Emily Charlotte Ingrid Hannah Katherine Sophie Greta Megan Astrid Caroline
    male: William Peter Hans Matthew Oliver Klaus Andrew Henrik Steven Patrick
    last: Schmidt Miller Andersson Fischer Wagner Sullivan Hansen Becker Walsh Larsen
  black:
    female: Aminata Fatoumata Mariama Adama Ngozi Awa Bintou Chiamaka Abena Coumba
    male: Mamadou Ousmane Moussa Ibrahima Abdoulaye Kwame Chinedu Cheikh Modou Emeka
    last: Diallo Ndiaye Diop Traoré Keita Okafor Mensah Obiang Coulibaly Nguema
  asian:
    female: Mei Xiuying Meiling Lihua Xiaoling Yanling Lijuan Huifang Xiulan Meili
    male: Jianguo Zhiqiang Qiang Haoran Jianjun Weiguo Zhigang Yong Guoqiang Tao
    last: Chen Wang Zhang Liu Huang Zhou Zhao Wu Lin Yang
  middle_eastern:
    female: Khadija Aicha Zainab Salma Samira Amira Malika Naima Hanane Karima
    male: Mohamed Ahmed Youssef Hassan Mustafa Karim Bilal Hamza Rachid Khalid
    last: Benali Haddad Mansour Amrani Bouzid Alaoui Nasser Saleh Khalil Tahiri
# More first names, to be recognised. Those of the English lists are known too.
female: >-
  María Ana Isabel Pilar Rosa Dolores Mercedes Laura Cristina Elena Sofía Paula Sara Raquel Rocío Nuria Silvia
  Inés Irene Alba Montserrat Inmaculada Concepción Ainhoa Nerea Itziar Maite Valentina Camila Daniela Valeria
  Martina Florencia Agustina Milagros Yesenia Yolanda Lorena Noelia Fátima Andrea Fernanda Juana Belén Xóchitl
male: >-
  José Juan Antonio Manuel Francisco Luis David Daniel Jesús Pablo Ángel Rafael Alberto Ramón Andrés Joaquín
  Rubén Óscar Iván Adrián Ignacio Jordi Iñaki Iker Mateo Santiago Sebastián Matías Nicolás Facundo Gonzalo
  Rodrigo Emilio Héctor Hugo Tomás Julián Marcos Víctor Eduardo Ricardo Roberto Felipe Martín Joan
unisex: Cruz Trinidad Ariel Álex
