# The format is explained in ../es/names.yaml. Silva and Santos tell no group, so "white" has other surnames.
pools:
  white:
    female: Beatriz Mariana Carolina Letícia Fernanda Larissa Patrícia Juliana Helena Luísa Renata Catarina
    male: João Guilherme Rodrigo Tiago Gustavo Henrique Marcelo Afonso Vinícius Bernardo Paulo Renato
    last: Schmidt Becker Rossi Bianchi Hoffmann Zanetti Schneider Albuquerque Fontana Weber
  black:
    female: Aminata Fatumata Mariama Nzinga Dandara Binta Ngozi Abena Makeda Chiamaka
    male: Mamadu Braima Moussa Kwame Chinedu Ousmane Malam Emeka Bacari Kalunga
    last: Baldé Djaló Embaló Camará Diallo Okafor Mensah Kiala Nhantumbo Ndiaye
  hispanic:
    female: Guadalupe Ximena Alejandra Marisol Yesenia Juana Graciela Araceli Rocío Maribel
    male: Javier Juan Alejandro Pablo Guillermo Enrique Ramiro Ignacio Gonzalo Santiago
    last: Rodríguez Hernández Ramírez Quispe Gutiérrez Mendoza Mamani Chávez Rojas Castillo
  asian:
    female: Yuko Keiko Naoko Akiko Sayuri Tomoko Harumi Mayumi Yumi Emiko
    male: Hiroshi Kenji Takashi Satoshi Takeshi Kazuo Hideki Akira Toshio Masao
    last: Tanaka Nakamura Yamamoto Watanabe Takahashi Kobayashi Sato Suzuki Matsumoto Yamada
  middle_eastern:
    female: Khadija Aisha Zainab Salma Samira Amira Layla Maryam Nawal Soraya
    male: Mohamed Ahmed Youssef Hassan Mustafa Karim Bilal Omar Samir Khalid
    last: Haddad Mansour Nasser Saleh Khalil Khoury Hamdan Abdallah Darwish Hussein
female: >-
  Maria Ana Francisca Antônia Adriana Márcia Aline Sandra Camila Amanda Bruna Jéssica Júlia Luciana Vanessa
  Gabriela Vitória Cláudia Rita Luana Inês Joana Leonor Matilde Margarida Conceição Aparecida Fátima Raimunda
  Tatiane Thaís Daiane Simone Rosângela Priscila Débora Filipa Mafalda Teresa Graça Lúcia Marta Sofia Oksana
male: >-
  José Antônio Francisco Carlos Pedro Lucas Luiz Luís Marcos Gabriel Rafael Daniel Bruno Eduardo Felipe Filipe
  Raimundo Manoel Manuel Mateus Matheus André Fernando Fábio Leonardo Thiago Diogo Gonçalo Nuno Rui Duarte Vasco
  Edson Edmilson Anderson Wellington Cleber Jefferson Caio Otávio Murilo Sérgio Joaquim Jorge Ricardo Miguel
unisex: Darci Juraci Ariel
