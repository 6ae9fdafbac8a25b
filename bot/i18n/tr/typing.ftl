# These Turkish lists are model-written. The English in ../en explains them.

numbers-typed =
    .words = 0 sıfır 1 bir ilk 2 iki 3 üç 4 dört dörd 5 beş 6 altı 7 yedi 8 sekiz 9 dokuz 10 on
        20 yirmi 30 otuz 40 kırk 50 elli 60 altmış 70 yetmiş 80 seksen 90 doksan 100 yüz
    .joiner = {""}

suffixes-typed =
    .to = a e ya ye na ne
    .other = ı u yı yu nı nu sı su ın un nın nun ım um da de ta te dan den tan ten nda nde ndan nden
        ki la le yla yle lar ler lı lu lık luk ncı ncu ıncı uncu

counts-typed =
    .small = bir iki üç
    .twice = çift
    .thrice = {""}
    .counter = tane adet kez kere defa sefer
    .numbered = numara numaralı numaradan numaradaki nolu de da den dan te ten
cartagena-counts-typed =
    .place = bölge kare numara
    .counted = korsan korsanı korsanımı korsanla
    .name = bayrağı bayrağını bayrağıyla şapkası şapkasını şapkasıyla
    .distance = kare bölge adım
    .rank = ilk birinci ikinci üçüncü dördüncü beşinci altıncı
lashtan-counts-typed =
    .place = gemi numara
    .counted = mal malı
    .name = {""}
    .distance = {""}
    .rank = {""}

small-talk-typed =
    .manners = lütfen pardon ya
    .no = yok hayır
    .everyday = merhaba selam slm mrb günaydın yardım nasıl nedir oyun naber

cartagena-talk-typed =
    .ending = bitir turubitir turumubitir sıramıbitir
    .away = geridöndüm gerigeldim gerigelirim geridönerim

requests-typed =
    .undo = gerial gerialalım gerialıyorum hamlemigerial hamleyigerial
    .hint = ipucu ipucuver neoynayayım neyapayım
    .panel = tahta tahtayıgöster kartlar kartlarım kartlarımıgöster elim
    .history = geçmiş
    .rules = kurallar nasıloynanır
    .leave = pes pesediyorum pesettim
    .help = yardım komutlar
