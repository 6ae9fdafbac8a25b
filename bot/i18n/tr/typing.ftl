# These Turkish lists are model-written. The English in ../en explains them.

numbers-typed =
    .words = 0 sıfır 1 bir ilk 2 iki 3 üç 4 dört dörd 5 beş 6 altı 7 yedi 8 sekiz 9 dokuz 10 on
        20 yirmi 30 otuz 40 kırk 50 elli 60 altmış 70 yetmiş 80 seksen 90 doksan 100 yüz
    .joiner = {""}

suffixes-typed =
    .to = a e ya ye na ne
    .other = ı u yı yu nı nu sı su ın un nın nun ım um da de ta te dan den tan ten nda nde ndan nden
        ki la le yla yle lar ler lı lu lık luk ncı ncu ıncı uncu
