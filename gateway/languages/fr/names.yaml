# The format is explained in ../es/names.yaml.
pools:
  white:
    female: Émilie Julie Nathalie Chloé Mathilde Isabelle Céline Pauline Manon Aurélie Sandrine Hélène
    male: Nicolas Julien Antoine Guillaume Mathieu Thibault Sébastien Philippe Benoît François Romain Quentin
    last: Dupont Lefebvre Moreau Girard Rousseau Fournier Lambert Gauthier Chevalier Perrin Dubois Leroy
  black:
    female: Aminata Fatoumata Mariama Fatou Awa Bintou Coumba Aïssatou Kadiatou Oumou
    male: Mamadou Ousmane Moussa Ibrahima Abdoulaye Boubacar Sékou Bakary Koffi Lassana
    last: Diallo Ndiaye Diop Traoré Keita Coulibaly Camara Koné Kouassi Sissoko
  hispanic:
    female: Guadalupe Ximena Alejandra Marisol Yesenia Juana Graciela Araceli Rocío Maribel
    male: Javier Carlos Alejandro Diego Pedro Jorge Guillermo Ernesto Enrique Ramiro
    last: Rodríguez Hernández Ramírez Quispe Gutiérrez Mendoza Vargas Chávez Rojas Castillo
  asian:
    female: Huong Trang Thuy Hoa Nhung Lan Linh Hanh Ngoc Tuyet
    male: Tuan Huy Quang Cuong Khoa Trung Hung Thang Vinh Phong
    last: Nguyen Tran Pham Hoang Huynh Phan Vu Dang Bui Truong
  middle_eastern:
    female: Khadija Aïcha Fatima Samira Amira Malika Naïma Yasmina Karima Leïla
    male: Mohamed Ahmed Youssef Mehdi Mustapha Karim Bilal Hamza Rachid Sofiane
    last: Benali Haddad Mansouri Amrani Bouzid Belkacem Saïdi Cherif Benaïssa Messaoudi
female: >-
  Marie Sophie Claire Anne Catherine Sylvie Françoise Martine Christine Monique Valérie Stéphanie Véronique Léa
  Emma Inès Jeanne Juliette Élodie Amandine Margaux Océane Maëlle Laetitia Virginie Delphine Brigitte Chantal
  Geneviève Agnès Élise Amélie Clémence Anaïs Noémie Lucie Gaëlle Maud Solène Aurore Laurence Michèle Simone
male: >-
  Jean Pierre Michel Alain Jacques Bernard Patrick Christophe Laurent Stéphane Frédéric Olivier Thierry Pascal
  Éric Vincent Thomas Lucas Hugo Louis Paul Luc Marc Yves Gilles Didier Hervé Étienne Rémi Loïc Yann Gaël Théo
  Baptiste Clément Florian Jérôme Arnaud Cédric Fabrice Gérard André René Henri Maxime Aurélien Grégoire Noé
unisex: Camille Dominique Claude Sacha Alix
