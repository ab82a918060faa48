# The format is explained in ../es/names.yaml.
pools:
  white:
    female: Giulia Francesca Federica Valentina Alessandra Silvia Elisa Paola Martina Giorgia Ilaria Roberta
    male: Marco Giuseppe Francesco Matteo Alessandro Giovanni Stefano Lorenzo Davide Paolo Riccardo Fabio
    last: Rossi Ferrari Esposito Bianchi Colombo Ricci Conti Lombardi Moretti Barbieri Rinaldi Benedetti
  black:
    female: Aminata Fatou Mariama Ngozi Awa Chiamaka Abena Coumba Nneka Bintou
    male: Mamadou Ousmane Moussa Ibrahima Cheikh Modou Chinedu Emeka Kwame Abdoulaye
    last: Diallo Ndiaye Diop Traoré Okafor Mensah Gueye Okoro Mbaye Coulibaly
  hispanic:
    female: Guadalupe Ximena Alejandra Marisol Yesenia Juana Graciela Araceli Rocío Maribel
    male: Javier Carlos Alejandro Juan Pedro Jorge Guillermo Miguel Enrique Ramiro
    last: Rodríguez Hernández Ramírez Quispe Gutiérrez Mendoza Vargas Chávez Rojas Mamani
  asian:
    female: Mei Xiuying Meiling Lihua Xiaoling Yanling Lijuan Huifang Xiulan Meili
    male: Jianguo Zhiqiang Qiang Haoran Jianjun Weiguo Zhigang Yong Guoqiang Tao
    last: Chen Wang Zhang Liu Huang Zhou Zhao Wu Lin Hu
  middle_eastern:
    female: Khadija Aicha Fatima Salma Samira Amira Malika Naima Hanane Karima
    male: Mohamed Ahmed Youssef Hassan Mustafa Karim Bilal Hamza Rachid Khalid
    last: Benali Haddad Mansour Amrani Bouzid Alaoui Nasser Saleh Khalil Trabelsi
female: >-
  Maria Anna Chiara Sara Laura Elena Rosa Angela Giovanna Giuseppina Lucia Carmela Caterina Antonella Grazia
  Daniela Simona Cristina Monica Patrizia Stefania Raffaella Serena Alessia Arianna Beatrice Alice Irene Aurora
  Sofia Eleonora Ludovica Benedetta Margherita Concetta Ornella Tiziana Cinzia Loredana Noemi Gaia Ioana
male: >-
  Andrea Luca Nicola Simone Michele Daniele Gabriele Emanuele Raffaele Mattia Elia Antonio Mario Luigi Salvatore
  Vincenzo Angelo Pietro Carlo Franco Domenico Giorgio Massimo Maurizio Roberto Claudio Enrico Dario Gianluca
  Gianni Filippo Tommaso Edoardo Federico Leonardo Giacomo Pasquale Gennaro Ciro Fabrizio Alberto Arben Rosario
