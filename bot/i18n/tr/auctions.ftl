# This Turkish translation is model-written. The English in ../en is its source.
# No suffix is attached to a variable, since its vowel harmony cannot be known.

command-lease = Boş gemileri kirala ya da kiraya ver
command-lease-offer = Başkasının boş gemisini kiralamak için teklif ver
    .rent = Mal sayısı (5 gibi) ya da geminin topladığı malların yüzdesi (%40 gibi)
    .ship = Birden fazla kiralık gemi varsa hangisi
command-lease-ask = Boş gemin için kira iste. Fiyatı ilk kabul eden oyuncu kiracın olur
    .rent = Mal sayısı (5 gibi) ya da geminin topladığı malların yüzdesi (%40 gibi)
    .ship = Birden fazla kiralık gemi varsa hangisi
command-lease-take = Bir gemiyi sahibinin istediği fiyata kirala
    .ship = Hangi gemi
    .rent = Sahibinin istediği kira
command-lease-accept = Boş gemine gelen bir teklifi kabul et
    .ship = Hangi gemi
    .offer = Kim, ne kadar teklif etti? Örneğin “B %40”
command-lease-decline = Boş gemini bu sezon kiraya verme
    .ship = Birden fazla kiralık gemi varsa hangisi
command-pass = Kale, bir gemi ya da kalan bütün gemiler için pas geç
    .ship = Yalnızca bu gemi
command-bid = Kale için teklif ver
    .amount = Kaç mal? Teklifin oyuncu sayısına bölünür, her rakibine payını ödersin
    .seasons = Kaç sezon için: 1–3
command-agree = Kale için verilen son teklifi kabul et

## Goods and terms

phase-lease = Şu an boş gemiler açık artırmada. `/lease`, `/pass` ya da tahtanın altındaki düğmeleri kullan.
phase-castle = Şu an kale açık artırmada. `/bid`, `/agree`, `/pass` ya da tahtanın altındaki düğmeleri kullan.

auction-typed =
    .percent = yüzde
    .goods = mal tane adet
    .seasons = sezon sezonluğuna
    .a = {""}
    .b = {""}
    .c = {""}
    .d = {""}
    .filler = gemi numara için ile

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-offer = { $ship } için { $rent } teklif et
lashtan-ask = { $ship } için { $rent } iste
lashtan-take = { $ship } gemisini kirala: { $rent }
lashtan-accept = Kabul et: { $ship } için { $rent }, kiracı { $tenant }
lashtan-pass = { $ship } için pas geç
lashtan-decline = { $ship } bu sezon boş kalsın
lashtan-castle-bid = { $seasons } sezona { $amount }: herkese { $share } mal öde
lashtan-castle-agree = { $seasons } sezona { $amount }: kabul et, { $share } mal al
lashtan-deals = Teklif kabul et ya da kirala
lashtan-refusals = Pas geç ya da gemini boş bırak
lashtan-button-offer = Teklif ver
lashtan-button-ask = Kira iste
lashtan-button-pass-all = Kalanlara pas
lashtan-form-offer = { $ships_count ->
        [1] { $ships } için teklif ver
       *[other] Teklif ver
    }
lashtan-form-ask = { $ships_count ->
        [1] { $ships } için kira iste
       *[other] Kira iste
    }
lashtan-form-ship = Gemi
lashtan-form-rent = Kira: 0–24 mal ya da %0–%100
    .example = 5 ya da %40
lashtan-form-bid = Kale için teklif ver
lashtan-form-term = Kaç sezon için
lashtan-form-amount = Teklifin ({ $players } oyuncuya bölünür)
lashtan-term = { $seasons } sezon: { $least }–{ $most } mal teklif edebilirsin. Oyun { $last }. sezondan sonra biter
lashtan-term-too-dear = { $seasons } sezon: malın yetmiyor
lashtan-amount = { $amount } mal teklif et: her rakibine { $share } mal ödersin

## What is being decided

lashtan-status-lease = **Boş gemiler kiralık!** Yeni sezon: { $season }/{ $seasons }. Kiraladığın gemiye düşen mallar senin olur. Kirayı sezon sonunda ödersin.
lashtan-status-castle = **Kale kiralık!** Teklifi herkes kabul etmeli. Kaleye gelen bütün malları kiracı alır. Kira süresi dolunca oyun biter.
lashtan-lot = **{ $ship }**: { $terms_count ->
        [0] teklif yok
       *[other] { $terms }
    }. { $awaited_and } bekleniyor.
lashtan-lot-asking = sahibi { $rent } istiyor
lashtan-lot-offer = { $seat } { $rent } veriyor
lashtan-castle-took = Geçen sezon kale { $goods } mal topladı.
lashtan-no-bid = Henüz teklif yok. En düşük teklif { $least } mal. Kaleyi kimse kiralamazsa oyun 4. sezondan sonra biter.
lashtan-who-agreed = Kabul edenler: { $seats_and }.
lashtan-who-passed = Pas geçenler: { $seats_and }.

## What happened

lashtan-leased = 🤝 { $tenant }, { $ship } gemisini **{ $rent }** karşılığında kiraladı. Kirayı { $owner } alacak.
lashtan-bid = { $seat }, kaleye **{ $seasons } sezon için { $amount } mal** teklif etti.
lashtan-agreed = { $seat } teklifi kabul etti.
lashtan-castle-leased = 🤝 { $seat } kaleyi { $seasons } sezonluğuna kiraladı. Her rakibine { $share } mal ödedi.
lashtan-castle-unleased = Kaleyi kiralayan olmadı.

## Why a hint is good

lashtan-why-ship = Bence o gemi kiralanırsa bu sezon yaklaşık { $goods } mal toplar.
lashtan-why-castle = Bence kale her sezon yaklaşık { $goods } mal toplar.

## The calls

auction-ship = **{ $ship }** kiralık. Yaklaşık **{ $goods }** mal toplar. Sahibi: { $seat }.
auction-castle = 🏰 **Kale** geçen sezon { $took } mal topladı. Her sezon yaklaşık **{ $goods }** mal getirir.
auction-worth = {" "}(yaklaşık { $goods } mal)
auction-offer =
    .first = { $seat }, { $ship } için **{ $rent }** veriyor{ $worth }.
    .up = { $seat }, { $ship } için teklifini artırdı: **{ $rent }**{ $worth }.
    .down = { $seat }, { $ship } için teklifini düşürdü: **{ $rent }**{ $worth }.
    .same = { $seat }, { $ship } için yine **{ $rent }** veriyor{ $worth }.
auction-ask =
    .first = { $seat }, { $ship } için **{ $rent }** istiyor{ $worth }.
    .up = { $seat }, { $ship } için kirayı yükseltti: **{ $rent }**{ $worth }.
    .down = { $seat }, { $ship } için kirayı indirdi: **{ $rent }**{ $worth }.
    .same = { $seat }, { $ship } için yine **{ $rent }** istiyor{ $worth }.
auction-passed = { $seat }, { $ship } için pas geçti.
auction-withdrew = { $seat } teklifini geri çekti.
auction-no-bid = { $seat } teklif vermiyor.
auction-refused = { $seat } teklifi reddetti.
auction-raise-or-withdraw = Teklif reddedildi. { $seat } teklifini artırabilir ya da geri çekebilir.
auction-quoted = { $seat }: { $words }
auction-button =
    .take = { $ship } kirala: { $rent }
    .offer = { $ship } için { $rent } ver
    .stay = { $ship }: yine { $rent }
    .pass = { $ship } için pas
    .accept = { $ship } kabul: { $tenant }, { $rent }
    .ask = { $ship } için { $rent } iste
    .decline = { $ship } boş kalsın
    .other = { $ship }: başka fiyat…
    .other-ship = Başka gemi…
    .other-bid = Başka teklif…
    .no-bid = Pas
    .refuse = Bu teklifi reddet
    .withdraw = Teklifimi geri çek
    .choices = Seçeneklerim
auction-how-to-bid = Teklifin { $players } eşit paya bölünür. Her rakibine hemen 1 pay ödersin.
auction-if-agreed = Herkes kabul ederse { $seat } her rakibine hemen **{ $share } mal** öder. Oyun { $last }. sezondan sonra biter.
auction-left = { $seat }, { $ship } gemisinden vazgeçti.
auction-your-answer = ⏳ { $person }, ne diyorsun?
auction-how =
    .talk = Düğmeye dokun ya da yaz: { $examples }.
    .reply = Düğmeye dokun ya da bu mesajı yanıtla: { $examples }. Başka mesajları ancak beni etiketlersen görürüm.
auction-examples =
    .lease = “%45”, “3 mal”, “anlaştık”, “pas”
    .castle = “iki sezon için 20”, “anlaştık”, “pas”
auction-question =
    .guess = Bunu mu demek istedin? Öyleyse düğmeye dokun.
    .open = Şunları yapabilirsin:
auction-hidden = Ne yazdığını göremedim. Mesajımı yanıtlarken etiketlemeyi açık bırak. Ya da rolümü değil, doğrudan beni etiketle.
auction-edited = Mesajını düzenlesen de teklifin değişmez. Önceki fiyatlar hâlâ geçerli.
auction-lot = **{ $ship }**: { $terms_count ->
        [0] teklif yok
       *[other] { $terms }
    }.
auction-declined = { $seat }, { $ship } gemisini kiraya vermedi. Gemi bu sezon boş kalıyor.
auction-unwanted = { $seat }, { $ship } için pas geçti. Başka isteyen yok, gemi bu sezon boş kalıyor.
auction-castle-refused = Kale kiralanmadı. { $seats_and } kabul etmedi, { $seat } teklifini geri çekti.

## Plain words

refused-no-game-to-type-in = Şu an bir oyunda değilsin. Önce `/play` ile oyun başlat. Sonra hamlelerini buraya yazabilirsin.
refused-chat-too-late = Mesajın bana geç ulaştı, o yüzden bir şey yapmadım. Hâlâ istiyorsan yeniden gönder.

## Refusals

refused-auction-over = Şu an burada açık artırma yok. Oyunun son durumu için `/board` yaz.
refused-not-a-ship = “{ $text }” diye bir gemi yok. Gemi adları `A2` gibi yazılır.
refused-name-the-ship = Hangi gemi? Şunlardan birini ekleyip komutu yeniden gönder: { $ships_or }.
refused-ship-not-open = { $ship } şu an kiralık değil. Kiralık gemiler: { $open_and }.
refused-your-own-ship = { $ship } senin gemin. Kira iste, bir teklifi kabul et ya da gemiyi boş bırak.
refused-not-your-ship = Bunu yalnızca { $ship } gemisinin sahibi yapabilir. Sen teklif verebilir, istenen fiyata kiralayabilir ya da pas geçebilirsin.
refused-rent-out-of-range = Kira 0 ile 24 mal arasında olmalı (örneğin `5`). İstersen %0 ile %100 arasında bir yüzde de yazabilirsin (örneğin `%40`).
refused-no-asking-rent = { $ship } gemisinin sahibi henüz fiyat söylemedi. Sen teklif verebilirsin.
refused-no-such-offer = { $tenant } şu an { $ship } için teklif vermiyor. Başka bir teklif seç ya da kira iste.
refused-rent-changed = Anlaşma olmadı, çünkü { $ship } gemisinin kirası az önce { $rent } oldu. Sana uyuyorsa yeni fiyatı kabul et.
refused-no-ship-to-offer-on = Şu an yalnızca senin gemilerin kiralık. Kira iste, bir teklifi kabul et ya da gemilerini boş bırak.
refused-no-ship-of-yours = Kiraya verecek gemin yok. Başkasının gemisine teklif ver ya da pas geç.
refused-nothing-to-pass = Pas geçebileceğin gemi kalmadı. Kendi gemine gelen bir teklifi kabul et ya da gemiyi boş bırak.
refused-nothing-to-take = Şu an kabul edebileceğin bir fiyat yok. Ama kendin teklif verebilirsin.
refused-nothing-to-accept = Gemilerine böyle bir teklif gelmedi. Kira iste ya da gemini boş bırak.
refused-no-auctions-here = Bu komut Laştan Kalesi'ndeki açık artırmalar için. Bu oyunda `/move` kullan.
refused-seasons-out-of-range = Kaleyi 1, 2 ya da 3 sezonluğuna kiralayabilirsin. Birini seç.
refused-bid-out-of-range = Bu teklif olmaz. { $seasons } sezon için { $least } ile { $most } mal arasında bir teklif ver.
refused-cannot-afford-bid = { $seasons } sezon için en düşük teklif { $least } mal. Sen ise en çok { $most } mal teklif edebilirsin. { $seasons ->
        [1] Verilen teklifi kabul et ya da pas geç.
       *[other] Sezon sayısını azaltmayı dene. Olmazsa verilen teklifi kabul et ya da pas geç.
    }
refused-no-bid = Henüz kimse teklif vermedi. Sen teklif ver ya da pas geç.
refused-your-own-bid = Son teklif zaten senin. Diğerlerinin yanıtını bekle.
refused-bid-changed = Teklif az önce değişti: { $seasons } sezon için { $amount } mal. Yeni teklife göre tekrar yanıt ver.
refused-bidder-must-wait = Herkes yanıt vermeden teklifini geri çekemezsin. Bekle ya da teklifini artır.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-ships = **Boş gemiler açık artırmaya çıkar.** Kiradaki gemi kumbara gibidir: içine düşen bütün mallar kiracının olur. Bu mallar dağıtılamaz ve kapılamaz. Kira, belli sayıda mal ya da toplanan malların bir yüzdesidir. Kiralanmayan gemi o sezon boş kalır. Resimde A, B3'ü %40'a kiralamış.

    • Gemi başkasınınsa **teklif ver**, istenen fiyata **kirala** ya da **pas geç**.
    • Gemi seninse **kira iste**, bir teklifi **kabul et** ya da gemiyi **boş bırak**.

    Sana sorulunca bir düğmeye dokun ya da yanıtını yaz (“%40”, “pas”). `/lease` ve `/pass` komutlarını da kullanabilirsin.
    ⚖️ Bütün boş gemiler aynı anda kiraya çıkar, sıra beklenmez. Kira 0–24 mal ya da %0–%100 olabilir.
lashtan-rules-castle = İleri düzey oyunda 4. sezondan önce **kale açık artırmaya çıkar.** Kaç sezon için kaç mal vereceğini söylersin. Herkes kabul ederse teklifin oyuncu sayısına bölünür, her rakibine payını hemen ödersin. Sonra kaleye gelen her mal senin olur. Kira süresi dolunca oyun biter.

    Resimde A, 2 sezon için 20 mal teklif etti. B kabul etti ve A'dan 10 mal aldı.

    Sana sorulunca bir düğmeye dokun ya da yanıtını yaz. `/bid`, `/agree` ve `/pass` komutlarını da kullanabilirsin.
    ⚖️ Teklif 1–3 sezon için verilir. Ödeyecek kadar malın olmalı. Yeni teklifte sezon başına daha çok mal vermelisin.
    ⚖️ Biri reddederse teklifini artırabilir ya da geri çekebilirsin. Geri çekersen kale kiralanmaz.
