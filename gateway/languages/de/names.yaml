# The format is explained in ../es/names.yaml.
pools:
  white:
    female: Katharina Sabine Julia Lena Stefanie Claudia Johanna Birgit Franziska Anja Susanne Katrin
    male: Stefan Lukas Florian Matthias Jürgen Tobias Andreas Wolfgang Sebastian Markus Felix Jonas
    last: Müller Schmidt Schneider Meyer Wagner Becker Hoffmann Schulz Krüger Neumann Hartmann Lehmann
  black:
    female: Aminata Fatoumata Abena Akosua Ngozi Chiamaka Adwoa Bintou Folake Nneka
    male: Mamadou Kwame Kofi Chinedu Emeka Ousmane Kwabena Babatunde Obinna Yaw
    last: Okafor Mensah Boateng Diallo Owusu Asamoah Adeyemi Okeke Appiah Nwosu
  hispanic:
    female: Guadalupe Ximena Alejandra Marisol Yesenia Juana Graciela Araceli Rocío Maribel
    male: Javier Carlos Alejandro Diego Pedro Jorge Guillermo Ernesto Enrique Ramiro
    last: Rodríguez Hernández Ramírez Quispe Gutiérrez Mendoza Vargas Chávez Rojas Castillo
  asian:
    female: Huong Trang Thuy Hoa Nhung Lan Linh Hanh Ngoc Tuyet
    male: Tuan Huy Quang Cuong Khoa Trung Hung Thang Vinh Phong
    last: Nguyen Tran Pham Hoang Huynh Phan Vu Dang Bui Truong
  middle_eastern:
    female: Ayşe Fatma Zeynep Emine Hatice Elif Merve Leyla Esra Meryem
    male: Mehmet Mustafa Ahmet Murat Hüseyin Emre Yusuf Ibrahim Hasan Ömer
    last: Yilmaz Kaya Demir Öztürk Çelik Şahin Aydin Arslan Özdemir Yildiz
female: >-
  Anna Maria Ursula Petra Monika Renate Helga Karin Brigitte Ingrid Erika Gisela Heike Ute Silke Anke Antje
  Kerstin Tanja Nicole Andrea Simone Gabriele Martina Christine Lea Leonie Mia Hannah Jana Nadine Melanie Svenja
  Wiebke Maike Frauke Dagmar Ulrike Elke Bettina Verena Regula Annika Miriam Olga Agnieszka Swetlana
male: >-
  Thomas Michael Peter Klaus Hans Uwe Dieter Günter Horst Helmut Manfred Werner Gerhard Bernd Frank Jörg Ralf
  Dirk Jens Sven Lars Jan Kai Torsten Holger Karl Heinz Otto Max Maximilian Moritz Leon Niklas Philipp Christian
  Martin Tim Paul Reto Urs Beat Sepp Rainer Volker Joachim Norbert Rüdiger Detlef Malte Piotr Dimitri Sascha
unisex: Kim Toni Luca Deniz
