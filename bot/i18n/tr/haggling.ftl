# These Turkish lists are model-written. The English in ../en explains them.

talk-typed =
    .percent = {""}
    .percent-first = yüzde, yzde, yüzd
    .goods = mal
    .count = tane, adet
    .seasons = sezon, sezonluğuna, sezonluk, sezonu, sezona
    .measure = dk, dak, dakika, dakka, dakikaya, dakkaya, dkya, sn, saniye, saat, saate, saattir, gün,
        hafta, yıl, sene, lira, tl, kere, kez, defa, kişi, puan, oyun, el, tur
    .each = sezon başı, sezon başına, sezonda, kişi başı, adam başı, herkese, her sezon
    .middle = ortası, ortada, ortasını, ortada buluşalım, ortasını bulalım, orta yol,
        ortada buluşalım mı, ortasını bulalım mı
    .match = aynısı, aynısını, aynı teklif
    .above = fazla, fazlası, fazlasını, yukarı, yukarısı, üstü, üstüne, üzeri, daha, artır, arttır
    .below = aşağı, aşağısı, aşağıya, aşağısına, altına, altında, eksik, indir, düş
    .pay = teklif, teklifim, teklif ediyorum, teklif ederim, öderim, ödüyorum, ödeyeyim, çıkarım,
        çıkıyorum, çıktım, çıkayım, çıkabilirim, artırıyorum, arttırıyorum, artırdım, kiralarım,
        kiralıyorum, kiralayayım, alırım, tutarım, talibim, en fazla, en çok, maksimum, çalışır
    .give = veririm, veriyorum, vereyim, veriyom, veriyim, verebilirim, verelim, yaparım, yapayım,
        diyorum, derim, benden
    .ask = isterim, istiyorum, istiyom, en az, fiyat, fiyatı, fiyatım, bırakırım, inerim, iniyorum,
        indim, kirası
    .propose = olur mu, nasıl, nasıl olur, ne dersin, ne diyorsun, ne diyosun, uyar mı, olsun,
        diyelim, yapalım, anlaşalım, buluşalım, bölüşelim, paylaşalım, var mısın, yeter mi, iyi mi,
        olmaz mı, isteyen var mı, alan var mı, bitirelim, kırışalım, kırışalım mı, bölüşelim mi,
        yapalım mı, diyelim mi, anlaşalım mı, kiralık, veren alır, verene, isteyen
    .request = yap, yapsan, yapar mısın, ver, verir misin, versen, bırak, bırakır mısın, çık,
        çıkar mısın
    .final = son, son teklif, son teklifim, son sözüm, son fiyat, son fiyatım, teklifim geçerli,
        en son, işine gelirse, ister al ister alma, ne senin dediğin ne benim, fazlası yok,
        aşağısı kurtarmaz, aşağısı olmaz, ne eksik ne fazla
    .deal = anlaştık, kabul, kabuldür, kabulüm, kabul ediyorum, kabul ettim, kabul edildi, satıldı,
        el sıkıştık, onaylıyorum, teklifini kabul ediyorum, kabul ediyom
    .take = aldım, alıyorum, aldım gitti, tuttum, tutuyorum, kiraladım, alıyom, tuttum gitti
    .yours = verdim gitti, sattım gitti, senindir, senin olsun, gemi senin, al senin olsun,
        hayrını gör, seçiyorum, veren aldı, hayrını göreyim, sattım
    .assent = tamamdır, uyar, bana uyar, uygun, uygundur, bence uygun, benim için uygun, varım,
        hayırlı olsun, öyle olsun, dediğin olsun, itirazım yok, sorun yok, sıkıntı yok, razıyım,
        bana göre hava hoş, verdim
    .yes = evet, tamam, tmm, tm, olur, oldu, peki, pekala, iyi, aynen, olur olur
    .pass = pas, pas geçiyorum, pas geçtim, pas diyorum, benden pas, pasım
    .quit = yokum, çekiliyorum, çekildim, teklif vermiyorum, teklifim yok, teklifimi çekiyorum,
        teklifimi geri çekiyorum, katılmayacağım
    .no-thanks = istemem, istemiyorum, almayayım, almıyorum, ilgilenmiyorum, kalsın,
        hayır teşekkürler, hayır sağol, istemiyom, almıyom
    .veto = kabul etmiyorum, kabul etmem, kabul değil, reddediyorum, ret, red, karşıyım,
        itirazım var, itiraz ediyorum, onaylamıyorum, razı değilim, kabul etmiyom
    .keep = kiraya vermiyorum, kiraya vermeyeceğim, kiraya vermicem, kiralık değil, boş kalsın,
        boş kalacak, boş dursun, kimseye vermiyorum, kızağa çekiyorum
    .reluctance = vazgeçtim, geçiyorum, geçtim, gerek yok, boş ver, sende kalsın, bende kalsın,
        vermiyorum, kiralamıyorum, lazım değil, işim olmaz, beni aşar, benden bu kadar, alsın,
        vermiyom, uğraşamam, onun olsun, param yok, işime gelmez, bana göre değil
    .no = hayır, yok, olmaz, yok ya, yok artık, asla, imkansız, hayatta olmaz, yo yo, cık cık
    .complaint = çok, çok fazla, çok az, az, pahalı, çok pahalı, kurtarmaz, kurtarmıyor, yetmez,
        soygun, kazık, düşük, çok düşük, yüksek, çok yüksek, yuh, oha, insaf, ucuz, çok ucuz
    .not = değil, vermem, veremem, inmem, inemem, çıkmam, çıkamam, ödemem, almam, düşmem, etme,
        verme, alma, etmez, bırakmam, etmedim, vermedim, almadım
    .if = eğer, ise, olsa, olursa, olsaydı, verirsen, inersen, yaparsan, şartıyla, yoksa, veya,
        ya da, keşke, mesela, farz et, desem, versem, diyelim ki, bile, derse, dersem, dersen,
        verse, verirse, verirsem
    .hedge = belki, bekle, dur, düşüneyim, düşünüyorum, düşünürüm, bakalım, bakarız, acaba, galiba,
        sanki, sanırım, bilmem, sonra, yarın, ilk, seneye, bi dk, bi saniye
    .report = dedi, dedin, dedim, demiş, demişti, demiştim, diyor, diyo, verdi, vermiş, vermişti,
        vermiştim, verirdim, veriyor, istedi, istiyor, istemiş, etti, geçen, geçen sezon, demin,
        dün, az önce, idi, yazdı, yazınca, hani, demedim, demedi, demedin, verirdin, vermezdin
    .mock = şaka, şaka şaka, şakaydı, tabii tabii, tabi tabi, tabi canım, tabii canım, oldu canım,
        he he he, he canım, rüyanda, hadi ordan, hadi oradan, çok beklersin, yersen, dalga,
        başka emrin, başka isteğin
    .laugh = ahah, ahaha, ahahah, hahah, sjsj, sjsjsj, jsjs, asdf, puhaha
    .question = mı, mu, mısın, musun, mıydı, ne, neden, niye, kaç, kaça, kim, kimde, hangi,
        ne kadar, cidden, nerden, nereden, nerede, neymiş, noluyo, nolur, nolcak
    .elsewhere = şarj, şarjım, pil, telefon, çay, kahve, yemek, yemeğe, sınav, indirim, zam,
        enflasyon, ihtimal, ihtimalle, internet, maç, dizi, film, matematik, ev sahibi, ev sahibiyle
    .idiom = kabul et, teklif ver, teklif et, pas geç, pas ver, pas de, var, kolay gelsin, o fiyata,
        bu fiyata
    .ship-word = gemi, gemim, gemin, tekne
    .castle = kale
    .all = hepsi, hepsine, hepsinde, ikisi, ikisine, ikisinde, kalanlar, kalanlara, gerisi, gerisine
    .and = ve, çünkü, zaten
    .but = ama, fakat, ancak, lakin
    .sorry = kusura bakma, üzgünüm, pardon
    .link = bu, o, şu, bir, bi, teklifi, teklifin, teklifini
    .smile = {""}
    .filler = ben, bence, bana, sana, için, ile, de, da, ya, be, abi, abla, kanka, knk, kardeşim,
        kardeş, dostum, hocam, reis, usta, kaptan, arkadaşlar, beyler, hadi, haydi, o zaman, madem,
        bari, neyse, valla, vallahi, lütfen, teşekkürler, teşekkür ederim, tşk, sağol, sağ ol,
        sağolasın, eyvallah, selam, kira, karşılığında, boyunca, toplam, kadar, net, bu sefer,
        bu sezon, bu tur, bu el, şimdi, hatırın için, senin için, gel, bak, off, gitsin, lan, la,
        yaa, oğlum, olum, millet, moruk, aga, temiz, temiz iş, peşin, nakit, daha iyi, evladım,
        dayı, kuzum, kızım, gençler, hadi bakalım, aynı süreye, canım kardeşim

talk-amounts-typed =
    .percent = yarı = 50, yarısı = 50, yarısını = 50, yarım = 50, yarı yarıya = 50,
        fifti fifti = 50, elli elli = 50, üçte bir = 33, üçte biri = 33, üçte birini = 33,
        üçte iki = 67, üçte ikisi = 67, üçte ikisini = 67, çeyrek = 25, çeyreği = 25,
        çeyreğini = 25, dörtte bir = 25, dörtte biri = 25, dörtte birini = 25, dörtte üç = 75,
        beşte bir = 20, beşte iki = 40
    .goods = bedava = 0, bedavaya = 0
    .seasons = tek sezon = 1, tek sezonluk = 1, tek sezona = 1

talk-letters-typed =
    .seats = {""}
    .sounds = {""}
