# This Turkish translation is model-written. The English in ../en is its source.

## Commands

command-tournament = İsviçre usulü, lig ve eleme turnuvaları
command-tournament-create = Bu kanalda bir turnuva için kayıt aç
    .game = Hangi oyun
    .format = Eşleşmeler nasıl yapılsın
    .variant = Oyunun hangi versiyonu oynansın? Seçmezsen Jamaika ya da basit versiyon oynanır
    .table_size = Bir masada kaç kişi olsun? Seçmezsen masalar 2 kişilik olur
    .rounds = İsviçre usulünde kaç tur oynansın? Seçmezsen kişi sayısına göre 3–8 tur oynanır
    .pace = Hamle süresi ne kadar olsun
    .name = Turnuvanın adı
command-tournament-start = Kayıtları kapat, turnuvayı başlat. Yalnızca düzenleyen kişi ya da moderatörler kullanabilir
command-tournament-standings = Puan durumu, sıralamadaki yerin ve masan
command-tournament-withdraw = Turnuvadan çekil
command-tournament-cancel = Turnuvayı iptal et. Yalnızca düzenleyen kişi ya da moderatörler kullanabilir
choice-swiss = İsviçre usulü: birkaç tur oynanır, kimse elenmez
choice-league = lig: herkes herkesle oynar
choice-knockout = eleme: yalnız kazananlar devam eder

## Buttons

button-tournament-mine = Kaçıncıyım?
button-tournament-standings = Puan durumu
button-tournament-come-back = Yeniden katıl
button-tournament-export = Tabloyu indir
button-tournament-rules = Turnuva kuralları
button-tournament-withdraw = Çekil
button-tournament-cancel = Turnuvayı iptal et

## The sign-up

tournament-kind =
    .swiss = İsviçre usulü turnuva: { $game }
    .league = Lig: { $game }
    .knockout = Eleme turnuvası: { $game }
tournament-pitch =
    .swiss = Kimse elenmez. Masalar { $size } kişilik.
    .league = Herkes herkesle oynar. Masalar { $size } kişilik.
    .knockout = Yalnızca kazananlar devam eder. Masalar { $size } kişilik.
tournament-rounds = { $rounds } tur oynanacak.
tournament-notice = Oyunlar dereceli. Her oyun için seni o oyunun alt başlığına çağırırım. Gizli kartların özel mesajla gelir.
tournament-entrants = { $count ->
        [0] Henüz kimse katılmadı.
       *[other] **Katılanlar ({ $count })**: { $names }
    }
tournament-needs = En az { $least }, en çok { $most } kişiyle oynanır. Turnuvayı { $organiser } ya da bir moderatör başlatır.

## The standings

tournament-stage =
    .playing = İlk turun eşleşmelerini yapıyorum…
    .finished = Kesin sonuçlar
    .no-champion = Turnuvada kimse kalmadı, şampiyon çıkmadı.
    .cancelled = Bu turnuva iptal edildi.
    .expired = Bu turnuva 30 gün içinde başlamadı. Kayıtları kapattım.
tournament-round = Tur { $round }{ $rounds ->
        [0] {""}
       *[other] /{ $rounds }
    }: { $games ->
        [0] bütün oyunlar bitti
       *[other] { $games } oyun kaldı
    }
tournament-row = **{ $place }** · { $name }: { $result }
tournament-tied = { $points } ({ $deciders })
tournament-withdrawn = { $result }, çekildi
tournament-more = …ve { $count } kişi daha var. Kendi sıranı görmek için **Kaçıncıyım?** düğmesine dokun.
tournament-champion = 🏆 { $people_and } { $people_count ->
        [1] şampiyon oldu!
       *[other] şampiyonluğu paylaştı!
    }
tournament-you =
    .playing = Oyunun burada: { $thread }
    .opening = Masan açılmak üzere. Seni oraya çağıracağım.
    .waiting = Şu an oyunun yok. Yeni bir oyunun olursa seni çağıracağım.
    .withdrawn = Turnuvadan çekildin. Sonraki turda oynamak için **Yeniden katıl** düğmesine dokun.
    .out = Bu turnuvadan elendin.
tournament-export =
    .standings = Puan durumu bu tablo dosyasında.
    .games = Bütün oyunlar ve bay geçenler bu tablo dosyasında.

## At its tables

tournament-began = **{ $title }** başlıyor. Bu bir turnuva oyunu.
tournament-away = Gelmeyenler turnuvadan çekilmiş sayılır. Yeniden katılıp katılamayacağını görmek için **Puan durumu** düğmesine dokun.
tournament-draw = Bu oyun, masada kalan oyuncular için turnuvada beraberlik sayılır.
closing-called-off = Bu masaya uzun süre ulaşamadım. Oyun turnuvada berabere sayıldı. Son durum şöyleydi:

## Coming and going

tournament-back = Tekrar hoş geldin! Sonraki turdan itibaren yine oynayacaksın.
tournament-withdrew = Turnuvadan çekildin.

## The rules

tournament-rules =
    .swiss =
        Her turda seni, mümkünse puanı sana yakın olan ve henüz oynamadığın rakiplerle eşleştiririm. Koltuğunu da her turda değiştirmeye çalışırım. Rakipsiz kalan oyuncu o turda oynamadan 1 puan alır. Buna “bay geçmek” denir. Bay geçecek oyuncuyu alt sıralardan, daha önce bay geçmemiş olanlar arasından seçerim.
        En çok puanı toplayan kazanır. Puanlarınız eşitse önce rakiplerinizin puanına, sonra birbirinizle oynadığınız oyunlara, en son da galibiyet sayınıza bakarım.
    .league =
        Lig, herkes herkesle karşılaşana kadar sürer. Koltuğun turdan tura değişir. Bir turda rakibin yoksa oynamadan 1 puan alırsın. Buna “bay geçmek” denir.
        En çok puanı toplayan kazanır. Puanlarınız eşitse önce birbirinizle oynadığınız oyunlara, sonra galibiyet sayınıza bakarım.
    .knockout =
        Her masanın kazananı tur atlar. İki kişilik masada iki oyun oynanır. İkinci oyunda oyuncular yer değiştirir. Eşitlik olursa bir oyun daha oynanır. Eşitlik yine bozulmazsa kura çekerim. İlk turda kimin kiminle oynayacağı, kimin oynamadan tur atlayacağı da kurayla belirlenir. Masalar iki kişilikse sonraki turların eşleşmeleri fikstüre göre yapılır. Turnuvadan ayrılan birinin yeri boş kalırsa o turun kurasını yeniden çekerim.
    .points = Her oyunda birinci 1 puan, sonuncu 0 puan alır. Diğerleri, sıralamadaki yerlerine göre 0 ile 1 arasında puan alır. Berabere kalanlar puanı paylaşır. Sonuçsuz biten oyun berabere sayılır.
    .absence = Pes edersen o oyundan 0 puan alırsın. Sıranı üst üste üç kez kaçırıp oyuna dönmezsen 0 puan alırsın ve turnuvadan çekilmiş sayılırsın. Canlı tempoda ilk hamleni kaçırırsan da aynı kural geçerlidir.
        Oyunların bitmeden çekilirsen sıralamada, turnuvaya devam edenlerin altına düşersin. Ligde, oyunlarının yarısını tamamlamadan çekilirsen oynadığın oyunlar kimseye puan getirmez.

## Refusals

refused-bad-table-size = Bu oyunda masalar { $least }–{ $most } kişilik olur. Bu aralıkta bir sayı seç.
refused-bad-rounds = İsviçre usulünde 1–{ $most } tur oynanır. Bu aralıkta bir sayı seç.
refused-rounds-are-for-swiss = Tur sayısını yalnızca İsviçre usulünde seçebilirsin. O seçeneği boş bırak.
refused-tournament-needs-clock = Turnuva süresiz olmaz, yoksa gelmeyen biri herkesi bekletir. Başka bir tempo seç.
refused-name-too-long = Bu ad çok uzun. En çok { $most } karakterlik bir ad seç.
refused-other-games-variant = O versiyon başka bir oyuna ait. Şunlardan birini seç: { $variants_or }.
refused-not-a-text-channel = Burada masalar için alt başlık açamıyorum. Turnuvayı sıradan bir metin kanalında oluştur.
refused-channel-has-tournament = Bu kanalda zaten bir turnuva var, `/tournament standings` ile görebilirsin. Bitmesini bekle ya da başka bir kanal kullan.
refused-no-tournament = Bu kanalda turnuva yok. `/tournament create` ile bir tane açabilirsin.
refused-tournament-unreadable = Bu turnuvanın kaydı bozulmuş. Botun sahibine not bıraktım. Devam eden oyununu yine de bitirebilirsin. Yeni turnuva için `/tournament create` yaz.
refused-tournament-full = Bu turnuva doldu, { $most } kişi katıldı. Sonrakine bekleriz!
refused-too-few-entrants = Turnuva için en az { $least } kişi gerek. Oynamak isteyen herkes **Katıl** düğmesine dokunmalı. Turnuvayı düzenleyen kişi de buna dahil.
refused-tournament-started = Bu turnuva başladı bile.
refused-tournament-over = Bu turnuva bitti. `/tournament create` ile yenisini açabilirsin.
refused-already-entered = Zaten bu turnuvadasın.
refused-not-entered = Bu turnuvada oynamıyorsun.
refused-no-way-back = Eleme turnuvasına geri dönemezsin. Sonrakine bekleriz!
refused-organiser-only = Bunu yalnızca turnuvayı düzenleyen kişi ya da bir moderatör yapabilir. Onlardan birine söyle.
refused-tournament-seat = Turnuvada kimse başkasının yerine oynayamaz. Oyunu bırakmak isteyen `/table leave` yazabilir.
