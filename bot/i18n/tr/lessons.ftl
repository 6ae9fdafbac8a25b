# This Turkish translation is model-written. The English in ../en is its source.

lesson-not-understood = Anlayamadım. Bir fiyat yaz ya da düğmelerden seç.

## Cartagena

cartagena-rules-story = **Hikâye.** Yıl 1672. Bir grup korsan Cartagena kalesinde tutsak. Sonunda bir çıkış buldular: uzun, karanlık bir tünel ve ucunda bekleyen bir filika. Hangi tayfa önce toplanırsa filika onunla kalkacak.

    Cartagena'yı Leo Colovini tasarladı. Portside resmî bir uyarlama değildir.

cartagena-lesson-step = Altı korsanın kalede, yani 0. bölgede. Hepsini filikaya bindirirsen kazanırsın. Kart oynarsın, korsanın da aynı şekli taşıyan ilk boş bölgeye gider.
    {"**"}Bir korsanını 6. bölgeye götür.**
    .done = İşte böyle ilerlersin! Gerçek oyunda sıran gelince 1, 2 ya da 3 hamle yaparsın.
    .again = Bu kart seni oraya götürmez. 6. bölgede hangi şekil var?
cartagena-lesson-leap = Korsanın dolu bölgelerin üstünden atlar. Yani başka korsanlar sayesinde çok yol alırsın.
    {"**"}En uzun atlayışı bul.**
    .done = Tek kartla 14 bölge! Bayraklı 12. ve 17. bölgeler doluydu, 23'e uçtun.
    .again = Daha uzun bir atlayış var. B'nin korsanları hangi şeklin üstünde?
cartagena-lesson-draw = Kart çekmek için **geri** git. Korsanın, 1 ya da 2 korsan bulunan ilk bölgede durur. Oradaki her korsan için bir kart çekersin.
    {"**"}2 kart çek.**
    .done = 2 bölge geri gittin, 2 kart çektin. Kârlı iş! İyi oyuncular sık sık geri gider.
    .again = Orada 1 korsan vardı, 1 kart çektin. İki korsanlı bir bölge ara.
cartagena-lesson-win = İleride karttaki şekli taşıyan boş bölge yoksa korsanın filikaya biner. İkinizin de 1 korsanı kaldı.
    {"**"}Tek hamlede kazan.**
    .done = Bayraklı son bölge doluydu, korsanın filikaya koştu. Kazandın!
    .again = Yarışı B kazandı. 27'den sonraki boş bölgelerde hangi şekil yok?

## Lashtan Castle

lashtan-rules-story = **Hikâye.** Laştan, güneyde zengin bir liman. Kalesi de limanın bankası. Tüccarlar her sezon buraya demir atar ve vergi öder. Kiralanan gemiye aile arması asılır.

    Bender Kong'un geleneksel oyunlarını bize Kaptan Ebrahim aktardı. Onları yaşatan bu oyun, onun anısına adanmıştır.

    Tasarım: Arash Eslami, Bazipedia stüdyosu. Araştırma ve uyarlama: Ghazal Niaparast. Teknik yönetim ve sanat yönetimi: Navid Falahat. Portside resmî bir uyarlama değildir.

lashtan-lesson-sow = Sıran gelince bir geminin mallarını **dağıtırsın** (en az 3 mal gerek). 1 mal gemide kalır, 1 mal kaleye gider. Kalanlar sonraki gemilere birer birer düşer.
    {"**"}Son malını B2'ye düşür.**
    .done = İşte bu! 1 mal gemide kaldı, 1 mal kaleye, 3 mal da A3, B1 ve B2'ye gitti.
    .again = Tekrar dene. 2 malı ayır, sonra şu sırayı izle: A1, A2, A3, B1, B2.
lashtan-lesson-capture = Seçtiğin renk en son düşer. Düştüğü gemide en az 3 mal olursa oradan bu renkteki malları **kapar**, sandığına atarsın. En çok malı olan kazanır.
    {"**"}4 mal kap.**
    .done = Mavi malın 3 mavinin yanına düştü. Dördü de sandığına girdi.
    .again = Daha çok kapabilirsin. B2'de en çok hangi renk var?
lashtan-lesson-defend = Senden sonra B oynayacak. O da senin gemilerinden mal kapabilir. B3'ten sonra yine A1 gelir.
    {"**"}B'ye kapacak mal bırakma.**
    .done = B, A1'deki 4 mavi malı kapabilirdi. Onları tam zamanında kurtardın.
    .again = A1'de 4 mavi mal bıraktın, B de onları kaptı. Bu malları nasıl kurtarırsın?
lashtan-lesson-offer = Kimse dağıtamayınca **sezon** biter. Gemiler sandıktaki mallarla dolar. B, B3'ü dolduramadı. Onu **kiralarsan** içine düşen malları alır, B'ye kira ödersin. Gerçek oyunda pazarlık sohbette yapılır.
    {"**"}B, B3 için %60 istiyor. Daha düşük bir teklif yaz.**
    .done = Daha ucuza kiraladın! Yüzde de teklif edebilirsin, mal sayısı da.
    .again = B biraz iner ama %30'un altına inmez. %30 ile %60 arasında bir teklif ver.
lashtan-lesson-accept = Bu kez senin A3 gemin boş. Onu kiraya verebilirsin. İçine yaklaşık 10 mal düşecek. B 3 mal, C ise %50 teklif ediyor.
    {"**"}En iyi anlaşmayı yap.**
    .done = 10 malın %50'si 5 mal eder. Yani 3 maldan çok.
    .again = Daha çok kazanabilirsin. 10 malın %50'si kaç mal eder?
lashtan-lesson-bid = Kale her sezon yaklaşık 16 mal toplar ve paylaştırır: 8 mal sana, 8 mal B'ye. İleri düzey oyunda hepsini almak için **teklif** verebilirsin. B kabul ederse teklifinin yarısını ona ödersin.
    {"**"}Hangi teklifle sana 8 maldan fazla kalır?**
    .done = 6 mal öder, 16 mal toplarsın. Sana 10 mal kalır. B teklifi kabul eder, reddeder ya da artırır.
    .again = B seve seve kabul etti. Ödediğini 16'dan çıkar. Sana 8 maldan çok kalıyor mu?
