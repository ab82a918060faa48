# Written by benchmarks/name_tables.py; do not edit. These names are recognised, and never drawn.
# Derived from the US Social Security Administration's counts of first names, the US Census Bureau's 2010
# counts of surnames, and Tzioumis (2018), as surgeo (MIT) distributes it.
# "also_words" holds those that are words in the SCOWL dictionary, or terms of an axis.

counted:
  any:
    female: >-
      aadhya aadya aaleyah aaliya aaniyah aanya aaralyn aarna abagail abbe abbi abbigail abbigale abbigayle
      abbygail abigael abigale abigayle abilene abriana abrianna abriella abrielle abril abygail acacia adah
      adalee adaleigh adalia adalie adalina adaline adalyn adalynn adamari adamaris adara addalyn addalynn
      addelyn addie addilyn addilynn addisen addisyn addy addysen addyson adelaide adelia adelita adella
      adelle adelyn adelynn adena adia adilene adilyn adilynn adira adisyn adleigh adley adora adreanna
      adriane adrianna adrielle adriene adrina adyson aerial aeris aeryn agatha agustina ahna ahsley ahtziri
      ahuva aida aide aiesha aila ailani aileen ailene ailin ailyn aime aine ainhoa ainslee ainsley aishah
      aislin aisling aislinn aislyn aislynn aitana aixa aiyanna aiza aja ajah akasha akayla akeelah akia
      akilah akshara alaia alaine alaiya alaiyah alanah alani alanis alannah alara alasia alaura alaya alayah
      alayla alayna alayne alaysha alaysia alberta albertha albina alda alea aleah alecia aleeah aleen aleena
      aleesha aleeya aleeyah aleeza aleia aleida aleigha aleisha alejandrina alesha aleshia alesia alessa
      alessia aletha alethea alethia alexandrea alexandria alexcia alexius alexsandra alexus alexxis alexys
      alexzandra alexzandria aleya aleyah aleyda aleyna alfredia alia aliah aliana alianna alica alicea alicen
      alida alina aline alise alisha alishia alisia alisson alita alivia aliya aliyah aliyana aliza alizabeth
      alizae alizah alize allana allee allegra allena allene alley alli allie allisa allissa allisson allisyn
      alliyah ally allysa allyssa almeda almeta alona alonna alora altha alvina alya alyah alyana alyanna
      alyna alysa alysha alyshia alysse alyssia alysson alyvia alyza amada amaia amairani amairany amaiya
      amalie amarah amaria amariah amaris amaryllis amaya amayah ambar amberlee amberly amberlyn amberlynn
      ambria ambrosia amee ameena ameera ameerah america amerie amethyst ami amia amiah amiee amilia aminah
      amiracle amirah amity amiya amiyah ammie ammy amna amora amrita amya amyah amyra anabell anabella
      anabelle anahi anahy anai anaiah anais anaiya anaiyah analeah analee analeigh anali analia analicia
      analiese analisa analise analiyah analy anamaria anamarie ananda anastacia anaya anayah anayeli andee
      andie andraya andreana andreina andreya andria andriana andromeda aneesa anela anessa anette angele
      angelea angelee angelena angelene angeles angeli angelia angelic angelie angeline angelique angelita
      angella angelle angely angelyn anglea ani ania aniah anica anijah anisa anise anisha anissa aniston
      anitra aniya anjanette anjelica annabel annabell annabella annabelle annabeth annah annalee annaleigh
      annalia annaliese annalise annalyn annalynn annalyse annamae annamaria annastasia annelise annett
      annetta annice annika annis annissa anniston annistyn annita anny anslee ansleigh ansley antionette
      antonette antonia antonina anushka anvi anyah anyla anylah anyssa apryl arabella arabelle aracelis
      aranza araseli araya arayah ardella ardith areli arely aretha aria ariadna ariadne ariah arial ariane
      arianny arica arieanna ariela ariella arielle arika arionna arissa ariya ariyah ariyana ariyanna arizona
      arlena arlet arleth arletha arletta arlette arlinda arnetta arnita arriana arrianna arwen arya aryah
      aryana aryanna ashely ashia ashlan ashlea ashlei ashlen ashli ashlin ashly ashlyn ashlynn ashlynne asia
      asiya asiyah aspen aspyn asya atiya aubree aubreigh aubri aubriana aubrianna aubrie aubriella aubrielle
      audrea audree audri audria audriana audrianna audrie audrina audry augustina aundrea aurelia auria autum
      avah avalee avalon avalyn avalynn avamarie avani avarie avary avaya avelina averee averi averie avia
      aviana avianna avigail avis avni avonlea avril awilda aya ayah ayana ayat ayda ayla aylah ayleen aylin
      ayonna aysha aysia ayva ayvah azalea azalia azaria azeneth azia aziyah aziza azlynn azra azul babygirl
      baila bailee baileigh bailie baleigh barb barbie bari batsheva baylee bayleigh bayli baylie bea beatris
      beatrix becca becki belia belle belva benita berenice berna bernadine bernardine bernetta berniece
      bernita beronica bertie bess bessie bethani bethanie betsey bettie bettina bettyann bettye betzaida
      beulah beverlee bexley beyonce bianka bibiana billi billiejo billye birdie blaire blakeley blakely
      blanch blanche blessing blima bliss blondell blossom bobbiejo bobbijo bobbye bobette bracha braelynn
      brailey branda brande brandee brandice braylee brayleigh brea breana breann breasia breauna breeana
      breeann breeanna breelyn breona breonna breyana breyanna bria briahna brianda briann briannah briauna
      bridgett bridgette brie brieanna briella brielle brienna brigit brilee brina brinda brinkley brinlee
      brinley briona brionna brisa briseida briseis briseyda brissa bristol britani britany britnee britni
      britny brittaney brittani brittanie britteny brittnay brittnee brittni brittnie brittny briza brookelyn
      brookelynn brooklin brooklynn brooklynne brunilda bryana bryanna bryanne brylee bryleigh brylie bryna
      brynlee brynleigh brynley brynna brynne brynnlee brystol bunny cadence cady caelyn caila cailee caileigh
      cailey cailin cailyn cailynn caitlan caitlyn caitlynn calandra caleigh caley cali calie calista caliyah
      calla calleigh calli callie calliope callista cally cambree cambria cambrie camelia camellia camillia
      cammie cammy camry candance candelaria candie candise candra capri caprice caraline caralyn caressa
      carina caris carisa carleigh carlena carletta carlette carli carlina carline carlisa carlita carlota
      carlotta carlye carmela carmelita carmina carolanne carolin carolyne carra carrigan carys casandra casi
      casie casondra cassady cassaundra cassey cassi cassia cassondra cassy cataleya catarina cate catelyn
      catherin catheryn cathey cathrine catina catrice catrina cattleya caydence cayla caylee cayleigh cayley
      caylie caylin ceara cecile celena celene celest celesta celestina celestine celinda celine ceola cera
      cerenity cesia chana chanda chandra chanel chanell chanelle channel chantal chantay chante chantel
      chantell chantelle chari charis charise charisma charisse charita charlean charlee charleigh charlena
      charlesetta charletta charlette charli charline charlize charlsie charlyn charmaine charmayne charolette
      chasidy chasity chassidy chassity chava chaya chelsa chelsee chelsi chelsie chelsy cher chere cheree
      cherelle cherice cherilyn cherise cherish cherisse cherita cherlyn cherrie cherry cherylann chesney
      chevelle cheyann cheyanna cheyanne cheyenne china chiquita chloee chloey chloie chole chrissie chrissy
      christal christeen christena christene christiana christianna christinia christyn chrystal chyanne
      chyenne chyna chynna ciana cianna ciara ciarra cicely cielo cienna ciera cierra cindie cinnamon cinthia
      cinthya citlali citlalli citlaly claira claribel clarice clarisa clarissa clarisse clarita claudette
      claudine clementine cleopatra cleta cloe cloey clover coco colene coletta conchita consuela contessa
      coralee coralie coraline cordelia coreen corena corene coretta corina corine corinthia corissa corliss
      cornelia corrina corrinne cosette courteney courtnee courtnie cozette criselda crissy cristal cristina
      crysta crystle cydney cyndy dacia dafne dagny dahlia daiana daija daijah daina daira daisey daisha daja
      dajah dalary dalena daleyza dalila dalilah daliyah damia damita damya danae danasia daneen danesha
      daniella danika danisha danita daniya daniyah danni dannielle danya danyelle daphine daphney darcel
      darcey dariana darianna darice darlena darline darlyn darlyne darya dasha dasia dava davia davida davina
      dawne dayana dayanara dayanna dayla dayra daysha daysi dea deadra deangela deasia deb debbra debera
      deborha debroah december dede dedra deeanna deedee deedra deidra deidre deirdra deisy deitra dejah
      dejanae delaina delainey delaney delani delanie delany delena deliah delicia delila delilah delina
      delinda delisa delois deloise delora delores delories deloris delorise delorse delphia delphine delta
      delylah demetra demetria demi denae deneen denese denia deniece denisha denisse denita denna dennise
      denyse deona deonna desarae desaray deserae deseree desirae desiray desire desirea dessa dessie destani
      destanie destany desteny destinee destiney destini destinie destyni detra devina devona devonna devora
      devorah deyanira deysi dezarae dezirae deziree dia diamond dian diandra diedra diedre dierdre dimple
      dina dinah diona dionna dionne divina diya dodie dollie dolly doloris domenica dominga dominica donella
      donetta donette donielle donisha donnamarie donnetta donnette dorcas doretha doretta doria dorie dorine
      dorotha dorothea dortha dorthea dorthy dottie dotty dovie dream dreama drema drucilla drusilla dusti
      dyamond dyana dyani dyanna dymond dynasty earlean earleen earlene earline eartha easter ebone ebonee
      eboni echo eda edwina edyn edythe effie eila eilene eisley eiza ela elani elanor elayna elayne eldora
      eleana eleanora eleanore elease elenora elexis elexus elianna elicia elina elisa elisabet elisheva
      elisia elizabet elizebeth ellamae elle ellee ellena elli ellia elliana ellianna elliette elly ellyana
      elma elmira elna elnora elodia elodie elois elora elouise elsy elvera elvina elyana elysa elysia elyza
      ema emaan emalee emaleigh emalie emaline emalyn emarie ember emberlee emberly emberlyn emberlynn emeli
      emelia emelie emeline emely emelyn emerald emeri emerie emersyn emiko emileigh emiley emili emilia
      emiliana emilly emilyn emmalee emmaleigh emmaline emmalyn emmalynn emmanuella emmarie emme emmeline emmi
      emmie emmy emogene emoni empress emrie emy ena endia enid enola ensley enya eowyn era eriana erianna
      ericka erlene ermelinda erna eryka erykah erynn esha esme essence esta estefani estefania estefany
      estephanie ester estrellita eternity ethelene ethelyn etta eugena eugenie evalina evalyn evalynn
      evangelia evangeline evelin evelina eveline evelyne evelynn everlee everleigh everley everly evette
      evita evolet evonne evy fabiana faiga faigy fallon fallyn falon falyn fanny fanta fantasia fara farrah
      fatimah fatoumata faustina faviola fay fayth felica felicita felipa felisa felisha female filomena
      fiorella flavia florencia florene floretta floria florida florinda florine flossie floy francene
      franchesca francheska francie francina franki fredda frederica fredericka fredia fredricka freeda freida
      freyja frida frieda gaby gaia gala galilea gardenia gaynell gaynelle gearldine geena gema genell genelle
      genesis genessis geneva genevie genia genie genna gennie gennifer genny georgann georganna georganne
      georgeann georgeanna georgeanne georgetta georgette georgiann georgianne georgina georgine gertie
      gertrude gia giada giana giavanna giavonna gidget gigi gilda ginamarie giovanna gisel gisela gisele
      gisell gisella giselle gissel gissell gisselle gittel gitty giuliana giulianna gizelle gladis glendora
      glinda glory glynda glynis golda goldie goldy gracee gracelyn gracelynn gracey graci gracia gracie gracy
      gracyn grayce grecia gretel gretta grisel guinevere gwenda gwendalyn gwendolynn gweneth gwenn gwenyth
      gwynn gwynne gypsy hadassa hadassah haddie hadlee hadleigh hadley hafsa hailee haileigh hailie haily
      haisley halee haleigh hali halie halima halle hallee halley halli hana hanah haneen hanna harlee harleen
      harleigh harlene harli harlie harmonee harmoni harmonie harper harriett harriette havana hawa haya hayle
      haylee hayleigh hayli haylie heaven heavenly heba hedy heidy helaine hellen henna hennessy hensley
      hermione hester hettie hiedi hinda hindy hollyn honesty honey hortense hortensia hosanna idell idella
      iesha ieshia ilda ileen ilianna illiana ilse ilyana ima imelda imogene ina inaaya inara inaya india
      indie indya inell inez inger iola iona ione iqra ireland irelyn irelynn irish isabell isadora isamar
      isaura isis isla isobel isra issabella italia italy itzayana ivana ivanna ivelisse ivie iyana iyanna
      iyla iyonna izabel izabela izabell izabella izabelle izzabella jabria jacee jacelyn jacey jaci jacie
      jacinda jacinta jackelin jackeline jackelyn jacklynn jackqueline jaclynn jacqualine jacqualyn jacquelene
      jacquelin jacquelyne jacquetta jacquie jacquline jacqulyn jadah jadelyn jadelynn jaeda jaela jaelyn
      jaelynn jahaira jahzara jaida jaide jaila jailah jailene jailynn jaimee jaimi jaina jakayla jakia jakira
      jakiya jakiyah jakyra jala jalaya jalayah jaleah jaleesa jalena jalene jalia jaliah jalisa jalissa
      jaliyah jalynn jalyssa jama jamaica jamaria jamaya jameelah jameka jamesha jamia jamika jamilah jamilla
      jamillah jamira jamiya jamiyah jamya jamyah janai janalee janasia janay janaya janea janean janee
      janella janelly janely janese janessa janeth janett janetta janette jania janiah janiece janise janita
      janiya janiyah jannah jannat jannelle jannet jannette jannie january janya janyah janyce janyla jaquelin
      jaqueline jaquelyn jasleen jaslene jaslyn jaslynn jasmin jasmina jasmyn jasmyne jaunita jaya jayana
      jayanna jayci jaycie jayda jaydah jayde jayla jaylah jaylani jaylee jayleen jayleigh jaylene jaylynn
      jaymee jaymi jayna jaynie jazelle jazleen jazlene jazlin jazlyn jazlynn jazmen jazmin jazmine jazmyn
      jazmyne jazzlyn jazzlynn jazzmin jazzmine jazzmyn jeane jeanelle jeanene jeanetta jeanice jeannetta
      jeannie jelisa jemima jemma jenae jenee jeneen jenell jenelle jenesis jenessa jenette jenevieve jeni
      jenica jenice jeniffer jenise jennafer jennah jennefer jennell jennelle jennette jennica jenniffer
      jennyfer jeraldine jeralyn jerica jerika jerilynn jerrica jerrilyn jerusha jesenia jesica jesika jeslyn
      jessa jessalyn jesseca jessenia jessika jesslyn jessyca jesusa jesusita jetta jettie jewels jiana jianna
      jimena jina jiselle jiya jizelle joana joane joannie jocelin joceline jocelyne jocelynn joeann joelene
      joella joely joetta johana johannah johanne johnetta johnette joi joie jolanda jolee jolena joli jolinda
      jonae jonell jonette jonie jonni jordana jordann jordyn jordynn joretta jori jorie jorja josalyn
      joscelyn joselin joseline joselyn joselyne joselynn josephina josette joshlyn josilyn joslin joslynn
      josselyn josslyn journee journei journey journi journie jovana jovanna jovie joya joycelyn joye jozie
      jozlyn jubilee judie juliana julieanna julieanne julienne julietta julisa juniper jurnee justina kacee
      kaci kadee kadie kadijah kady kaela kaelee kaeleigh kaeli kaelyn kaelynn kahlan kahlia kaia kaila kailah
      kailani kailee kaileigh kailey kaili kailie kaily kailyn kailynn kaira kairi kaisha kaisley kaitlan
      kaitlynn kaiya kala kalaya kalea kaleah kalee kaleena kaleigh kalena kaley kali kalia kaliah kalie
      kalina kalisha kalissa kalista kaliyah kalli kallie kally kalyn kalynn kamala kamara kamaria kamaya
      kambree kambria kamesha kamia kamiah kamie kamila kamilah kamilla kamille kamiya kamiyah kamora kamri
      kamya kandie kandis kandra kandyce kaneisha kanesha kanika kanisha kaniya kaniyah kansas karah karalyn
      kareena karely karena karima karime karis karisa karishma karisma karissa karizma karlee karleigh karley
      karlie karly karlyn karmyn karolina karoline karra karren karyl karyme kasandra kasha kasi kasia kasie
      kassi kassidi kassidy kassie kataleya katalina katana katara katelin katelynn katelynne katey kathaleen
      katharina katharyn katherina kathern katheryne kathey kathia kathlene kathyrn katia katilyn katina
      katlin katlyn katlynn katrena katrice kattie kaya kayanna kaycee kayci kaycie kaydance kaydee kaydence
      kaylah kaylani kaylea kaylei kayleigh kaylene kayley kayli kaylie kaylin kaylynn kaysha kaysie kaytlin
      kaytlyn kaytlynn keaira keana keandra keanna keara keasia kecia keela keeley keeli keelie keena keesha
      kehlani keiana keianna keiara keila keilah keilani keily keira keirra keirsten keiry keitha kelani kelci
      kelcie kelcy kelis kellyann kellye kellyn kelsea kelsee kelsi kelsie kelsy kemberly kena kenadee kenadi
      kenadie kenda kendria kendyl kendyll kenlee kenleigh kennadi kennady kennedi kennedie kennedy kensington
      kenslee kensley kenyetta kenzi kenzie kenzlee kenzley keona keondra keonna keosha kera keren kerra
      kerrigan kerrin kesha keturah keva keya keyanna keyara keyla keylee keyli keyona keyonna keysha kezia
      keziah khadijah khalani khaleesi khalia khaliah khalilah khaliyah khloe khloee khristina khushi kia kiah
      kiana kiani kianna kiarah kiarra kiera kierra kierstin kierstyn kiesha kiki kilee kimberely kimberle
      kimberlin kimberlyn kimbra kimiko kimmie kimora kina kindra kinlee kinleigh kinley kinsey kinslee
      kinsleigh kinsley kinzie kinzlee kinzley kiona kionna kirra kirsti kirstie kirstyn kisha kitana kitty
      kiya kiyah kiyana kiyomi kizzie kizzy klaire klara klarissa kloe kloey kloie kolleen konnie kora korin
      korina korinne korra kortney kortni kourtney krisha krislyn krissy kristal kristeen kristel kristene
      kristiana kristianna krystel krysten krystin krystina krystle kya kyah kyana kyanna kyara kylah kylea
      kylee kyleen kylei kyleigh kylene kyley kyli kylynn kymber kyna kyndal kyndall kyndra kynlee kynleigh
      kynnedi kynslee kyra kyrah kyrsten kyrstin lacee lachelle laci lacie lacresha ladawn ladonna lady laela
      laikyn lailah lailani laina lainee lainey lainie laisha lajuana lakayla lakeesha lakelyn lakendra
      lakenya lakeya lakia lakiesha lakita lakyn lamia lamonica lamya lanae lanaya lanelle lanetta laney lani
      lanie lanisha lanita laniya laniyah lanna lanora laquanda laquetta laquinta laquita larae laree larhonda
      lariah larita lark laronda larraine laryssa lasandra lasha lashae lashana lashaunda lashawna lashawnda
      lashay lashelle lashondra lashunda lasonya latara latarsha latashia latavia lateisha latesha latia
      laticia latifah latina latonia latosha latoshia latoyia latricia latrina latrisha laural lauran laure
      laurette laurinda laurine lauryn lavada lavender lavenia lavera laverna lavetta lavette lavina lavinia
      lavona lavonda lavonia lavonna lawana lawanna lawren laya layah layan laylah laylani layna laynee laynie
      leana leandra leasia leatha leatrice lecia leda leeah leeanna leeanne leela leen leia leiah leigha
      leighann leighanna leighanne leilah leilani leilany leisha lela lelia lenette leni lenita lenna lenora
      leola leonie leonna leonora leota lera lesha lesia lesly leslye lessie letisha letitia lettie letty lexa
      lexi lexie lexis lexus lexy leya leyah leyla leylani leyna lia liah liana liane lianna libbie liberty
      lida liesel lilah lilian lilianna lilith lilla lilli lillia lilliana lilliann lillianna lillianne
      lillith lilly lillyan lillyana lillyann lillyanna lilyan lilyana lilyann lilyanna lilyanne lindi lindsy
      linley linnette lisabeth lisamarie lisandra lisbeth liset lisette lisha lisset lita litzy livia liya
      liyah liza lizbet lizbeth lizet lizeth lizett lizzette lluvia lolita londa londyn londynn loraine
      loralee loralei lore loreal lorelai loretha loria lorianne lorina lorine lorissa lorita lorna lorretta
      loryn lottie lotus louella louisa louvenia lovella lovely lovina lu luana luanna lucero luci luciana
      lucianna lucie lucienne lucile lucille lucina lucretia luella lulu lupita lura luvenia lyanna lyda lyla
      lylah lynae lyndee lyndi lyndia lyndsi lyndsie lynelle lynetta lynlee lynna lynnae lynnea lynsey lyra
      lyssa mabry macayla macee macey machelle maci macie mackayla mackenna mackenzi macy madaline madalyn
      madalynn maddilyn maddison maddisyn madelaine madelene madelin madelon madelyne madelynn madelynne madge
      madilyn madilynn madina madisen madisson madisyn madlyn madolyn madysen madyson maegan maeghan maelee
      maelyn maelynn maeve magali magan magda magdalen magdalena magdalene magen magnolia mahala mahalia mahi
      mahogany maida maija maile maira mairead maisha maisie maisy maisyn maite maiya maizie maizy maja
      makaela makaila makala makayla makaylah makaylee makeda makenna makenzi makenzie makenzy makia makinley
      makiya makiyah makya makyla malaika malak malana malani malaya malayah malayna malaysia malea maleah
      maleigha malena malerie mali maliah maliha malika malina malisa maliya maliyah malka malky mallori
      mallorie malorie malory mammie manal manda mandie maple marah maralyn maranda marbella marcelina
      marceline marcene marcey marchelle mardell mareli marely marena margarete margarett margaretta
      margarette margarite margaux marge margret mariaelena mariafernanda mariajose mariama maribelle
      maricarmen maricella maricruz mariel marielena mariella marielle mariellen mariely marietta marigold
      marijane marika mariko marilou marilu marina marinda maris marisha marita marivel mariyah mariza marjean
      markayla markeisha markesha markia markisha markita marlaina marlana marlee marleigh marlena marleny
      marli marlie marlina marline marly marolyn marquetta marquisha marquita marquitta marrisa marrissa marry
      martika martina marvella maryah maryalice maryan maryanna maryelizabeth marygrace maryjo marykate
      marylin marylouise marylyn maryn maryrose marysol maryssa mataya mathilda mattea mattison maude maudie
      maurine mavis mayah maybelle maycee maycie mayla maylee maylene maylin mayme mayrin mayte mazie mccall
      mckayla mckenna mckenzi mckenzie mckenzy mckinlee mckinsey mckinzie mea meadow meagen meah meara
      mechelle medina megha meilani meira meisha mekayla mekenzie melaina melaine melanee melaney melani
      melania melannie melany melba melea meleah melena melia melina melissia melita meliza mellanie mellissa
      melodee melodi melonie melony melva melvina melynda melyssa memory meranda merari mercy merida merilee
      merilyn merissa merita merlene merna merrily mesha meta miabella miah micayla michaele michaella
      michaelle michala michayla micheala michela michelina michella mickayla micki miesha mignon mikaela
      mikaila mikala mikayla mikaylah miki mikyla milagro milah milana milani milania mileena miley milinda
      milissa milla millicent milly mimi mina minda minna mira mirabelle miracle mirella miriah mirian
      mishelle missy mistie mittie mitzie mitzy miya miyah modesta moesha molli monae monalisa monet monette
      monisha monna monserrat monserrath montserrat morganne morghan moriah mozelle muna mya myah myasia
      myeisha myesha myia myisha mykaela mykala mykayla mykenzie myla mylah mylee myleigh mylie myracle
      myranda myriah myriam myrna myrtice myrtis nacole nadeen nadene nadiya nadiyah nadja nadya nahla nahomi
      nahomy naia naida naila nailah naima naimah naisha naiya naja najah nakayla nakeisha nakesha nakisha
      nakita nakiya nakiyah nala nalani nallely nan nannie naoma naomie naomy nariah nariyah natacha natalee
      nataleigh natali nataly natashia nathalia nathalie nathaly natisha natosha naudia nautica nava navaeh
      naveah navya naya nayelli nayely nayla nayomi nechama necole neda nedra neela neely neida neila neisha
      nelda nelida nena neoma neomi nereida nereyda neriah nerissa nessa neta nettie nevaeh nevaeha neve
      neveah neysa nhi niah niccole nichelle nicholette nicholle nickole nicol nicolina nicollette nida nidhi
      nidia niesha nika nikayla nikia nikisha nikkia nila nilah nilsa ninfa niomi nirvana nisa nissa nita
      nivea niya niyah noelani noella noemy nohemi nona norah norene nori novalee novella nuvia nya nyah
      nyasia nyesha nyla nylah nyomi nyra nyssa oakleigh oaklyn oaklynn october odalis odalys odelia odette
      odilia ola oleta oliva olympia olyvia oma ona oneida oona ophelia oriana orianna orpha otilia ouida pa
      paislee paisleigh paityn paizley palma pamala pamelia pandora pansy paradise passion patience patrica
      patrina patrisha pauletta paulina payge pearlene pearlie pearline pearly peggie peighton penney pepper
      peri perri persephone petra petrina phaedra phebe philippa phillis philomena phylicia phylis phyliss pia
      pinkie pippa polina porscha porsche porsha portia preslee presleigh preslie pricila pricilla princess
      priscella priscila prisha promise pyper qiana quanisha queen queenie quiana quintina rachal racheal
      rachell racquel radhika raeann raeanna raeanne raechel raegan raelee raeleigh raelyn raelynn raena rahma
      raina raizel raizy ramya ranee raniya raniyah rasheeda rashel rashell rashelle rashida rashonda raven
      ravyn rawan raya rayana rayann rayanna rayanne raychel raygan raylee rayleen rayleigh raylene raylynn
      rayna rayven rea reaghan reanna reatha rebbecca rebeccah rebeka rebekka rebekkah reema regenia regine
      reginia remona renay renda renea renesmee renetta renita renna resa reta retha retta reva reya rhea
      rheanna rhiana rhianna rhoda rhona ria riana rianna rihanna rileigh rilynn rina rise riva rivka rivkah
      rivky robbyn robynn rochel rochell rolanda roma romana romelia romina romona romy rona ronica ronisha
      ronni rori rosalee rosalind rosaline rosalyn rosalynn rosamaria rosamond rosana rosanna rosaria rosella
      roselle roselyn roselynn rosemarie rosetta roshanda roshni roshonda rosia rosina rosita roslyn roslynn
      rosy rowena roxanna roxie roxy roya royalty rozanne rozella rozlyn rubi rubie rubye rutha ruthie rya
      ryah ryanna ryanne rylea rylee rylei ryleigh rylie rylynn saanvi saba sabella sabina sable sabrena sade
      sadia safia safiya sahana sahara sahasra saida saige saira sakina salena salina sallyann sama samaira
      samanta samara samarah samaria samatha samaya samiah samirah samiya samiyah sammantha sammi samone samya
      sanaa sanai sanaya sandee sandie sania saniah saniya saniyah sanjana sanjuana sanjuanita santa santina
      sanvi sanya saoirse saphira sapphire sarabeth sarahi sarai saralyn saray saraya sarena sariah sarina
      sarita sariya sariyah sarrah saskia saundra savana savanah savanna savina saya saydee saylor sayra
      sayuri scarlet scarlette seana seanna season sebrina sedona sela selah selene selina selma sena senaida
      september sera serafina seraphina serene serenity serina serinity serita shaela shaelyn shaelynn shaila
      shaindy shakayla shakera shakia shakira shakita shakyra shala shalanda shalee shalon shalonda shalyn
      shalynn shamara shamia shamika shamira shamiya shamya shanae shanay shanaya shanda shandi shandra shanea
      shanee shaneka shanel shanell shanequa shani shania shaniah shaniece shanique shanise shaniyah shannah
      shannel shannen shanta shantae shantal shantay shante shantel shantell shantelle shantia shanya shaquana
      sharae sharan shardae sharell sharhonda sharice sharie sharika sharina sharita sharleen sharlyn
      sharmaine sharman sharol sharolyn sharonda sharri shasta shatara shaunda shaunna shaunta shaunte shavon
      shavonda shavonne shawana shawanda shawanna shawnda shawnna shawnta shawnte shawntel shayla shaylee
      shaylin shaylyn shaylynn shealyn sheba sheena sheilah shekinah shela shelba shelbi shelbie shelia shella
      shelva shemeka shemika shena shenika shenita shenna shera shereen sherell sherelle sherice sherika
      sherill sherita sherlene sherley sherlyn sheronda sherree sheryll sheyenne sheyla shiann shianne shiela
      shifra shila shirleen shirlene shivani shona shondra shonna shonta shonte shoshana shriya shruti shyann
      shyanna shyanne shyla shylah sia siana siani sianna siara sibyl sicily sidra siena sienna siera sierrah
      silvana sima simona simran sinai sindy sinead sirena siri siya skyla skylah skylee skylynn skyy sofie
      solana solange soleil somer sona sonali sonjia sonora sparkle spring stacee star starlene starlet stasia
      stefany stephaine stephania stephannie stephany stephine stevi stormi stormie story suanne sudie sueann
      sulema sumaya sumer sunday sunni sunnie suri sury susy suzana suzannah suzette suzi suzie sybil syble
      sydnee sydni sydnie syeda symone symphony synthia syreeta tabatha tabetha tabitha taelor taelyn taelynn
      tahira tahlia taina taira taisha taja tajuana takara takayla takeisha takia takisha takiya takiyah tala
      talaya taleah tali taliah talina talisa talisha talitha taliyah talya tamala tamarah tamarra tamaya
      tambra tameika tamekia tamia tamica tamira tamisha tamiya tamiyah tammara tammera tamya tamyra tanasia
      tanaya tandra taneisha taneka taneshia tangela tangie tania taniya taniyah tanna tanvi tarah taraji
      tarra tarrah tarsha tashara tashia tashina tasia tasneem tatianna tatiyana tatyanna tausha tavia tawanda
      tawanna tawni taya tayah tayla taylar taylee taylynn tea teaghan teah teaira teanna teara teddi tehya
      teia teisha telisa telisha temeka temperance tempest tenesha tenika tenisha tenley tennille teonna
      tequila terah tereasa teresia terica terina terisa terresa terria terrica tesa tesha tesia tesla tessie
      teya thais thalia thania theda theresia theressa thomasina thomasine thresa tia tiana tianna tiara tiare
      tiarra tiera tierney tiesha tiffaney tiffani tiffanie tiffiney tiffini tiffiny tiffney tijuana tillie
      tilly timeka timia timika tinamarie tinisha tinley tinsley tiny tiona tionna tirzah tisa tisha tiyana
      tkeyah toi tomasa tomika tommi tommye tona tonda tonette tonia toniann tonie tonisha tonita tonja toria
      torie tosha toshia tova toya tracye treasa treasure trena tressie treva trina trinitee triniti trula
      tuesday twana twanda twanna twilla tyana tyanna tyasia tyeisha tyeshia tyisha tyla tynesha tynisha
      tyonna tytiana tytianna tzipora una unique ursula vada valarie valda valencia valinda vallerie vallie
      vanda vanesa vanetta vania vanita vanity vanna vannesa vannessa vashti vayda veda velda velia velva
      velvet vena venessa venetia venice venita venus verda verena verenice vergie verity verla verlene verna
      vernetta vernice vernita verona veronique versie vesta veta vianca vianey vianna vianney vida vienna
      viktoria vina violeta violette virgie viridiana vittoria viva vivianna vivianne vivien vivienne vonnie
      vy waneta wanita wednesday wenda wendolyn whitley whittney wilda wilhelmina willa willene willetta
      willette wilma windy winifred winnifred winter wonda wynona wynter xena xenia xitlali xitlaly xochilt
      yadhira yahaira yajaira yalonda yamila yamile yamilet yamileth yamilex yaneli yanely yanira yaquelin
      yara yareli yarely yaretzi yaretzy yashica yasmeen yasmina yatziri yazmin yazmine yecenia yehudis
      yelitza yenifer yesica yessica yitty yoana yocelin yocheved yohana yolande yolonda yoselin yoselyn
      ysabel ysabella yulanda yuliana yulianna yulisa yulissa yuridia yusra yvonna zabrina zada zadie zahara
      zahira zaida zaina zaira zakia zakiya zakiyah zakiyyah zamira zamiyah zamya zana zandra zaniah zaniya
      zaniyah zarah zari zaria zariah zarina zariya zariyah zaya zayda zayla zaylee zayna zaynab zayra zelda
      zella zelma zena zendaya zenia zenobia zia zina zinnia zipporah zita ziva ziya ziyah zoee zoie zola zona
      zooey zora zoya zuleika zulema zuleyka zulma zyla
    last: >-
      alexander allison andrews anthony archer armstrong arnold ashley atkins atkinson austin avery ayers
      baldwin ball ballard barber barnett barr barrett barron barry bass bates baxter bean beard beasley beil
      benjamin benson bentley benton bernard berry best bishop blackwell blair blake blanchard bond boone
      booth bowen bowers bowman boyd bradford bradley bradshaw branch brewer bridges briggs brock bruce bryan
      buchanan buckley bullock burch burgess burnett burns burton bush butler byrd cain caldwell calhoun
      cameron cannon carey carr carroll carson chambers chandler chapman chase cherry christian clarke clay
      clayton clements cobb cole collier conley conner conway copeland cox craig crawford crosby cross
      cummings cunningham curry curtis daniel daniels davenport david davidson dawson day dean dennis
      dickerson dickson dillon dixon dodson donaldson douglas drake dudley duncan dunlap dunn durham dyer
      elliott ellis ellison english everett farley farmer faulkner ferguson fields finley fleming fletcher
      flowers floyd fowler francis frank franklin frazier frederick frye fuller gardner garner garrett
      garrison gates gentry george gibbs gilbert giles gill gillespie gilmore glass glenn glover golden
      goodman goodwin gordon grant graves greene greer gregory griffith grimes gross hail hale haley hammond
      hampton hardin harding hardy harmon harper harrell harrington harrison hart harvey hawkins hayden haynes
      heath hendricks hendrix henry henson herring hester hickman hicks higgins hines hinton hobbs hodge
      hodges hogan holland holloway holmes holt hood hopkins horne horton house houston howell hubbard hudson
      huff humphrey hunt hunter hurst hutchinson ingram jacobs jarvis jennings johns keith kemp kent kirk
      knight knox lambert landry lane lawrence lawson leach leonard lester levy lindsey little livingston
      lloyd logan love lowe lowery lucas lynn lyons madden maddox malone mann manning marks marsh marshall
      mason massey mathews mathis matthews maxwell may mayo mays mcbride mccall mcclain mcclure mccoy
      mccullough mcdaniel mcdowell mcfarland mcgee mcintosh mcintyre mckay mckenzie mckinney mclean mcmillan
      mcpherson meadows melton merritt michael middleton miles mills monroe montgomery moody moon moran
      morrison morrow morton moses moss murray nash neal newman newton nichols nicholson nixon noble norman
      norris odom oliver oneal orr osborne owens pace page palmer parks parrish patrick patton paul payne
      pearson perkins person peters pierce pittman pitts pollard poole pope porter potts pratt preston prince
      proctor pruitt pugh ramsey randall randolph ray raymond reese reeves reid reynolds rhodes rice richard
      richards richmond riley roach roberson robertson rodgers rollins rose rowe roy rush sampson sanford
      saunders savage sawyer sellers shannon sharp shaw shelton shepard shepherd sheppard sherman shields
      short simon simpson sims singleton skinner sloan small solomon sparks spears spence spencer stafford
      stanley stanton steele stephens stephenson stevens stevenson stokes strickland strong stuart summers
      sutton tanner tate terrell terry thornton todd townsend travis tucker tyler underwood valentine vance
      vaughan vaughn vincent wade waller walls walters walton ware warner warren waters watkins watts weaver
      webb webster weeks welch wells west wheeler whitaker whitehead wiggins wilcox wiley wilkerson wilkins
      williamson willis winters wise woodard woods wyatt yates
    male: >-
      aaden aamir aarron aarush aaryan aayan aayden aayush abdallah abdiel abdirahman abdulaziz abdullahi abe
      abhinav abhiram abiel abimael abisai abner abram abran ace achilles acie adarius adelbert adem aden
      adian adiel adil adin adler adolph adolphus adonis adriano adriel advik adyn aedan aeden agapito aharon
      ahmir ahron aidan aj akash akeem akhil akil akiva akram aksel akshay al alain alaric albin albino aldair
      alden aldon aleczander alek alekzander alessio alexandre alexandro alexandros alexavier alexsander
      alexzander alfonza alfonzo alford alister alonza alonzo aloysius alphonse alphonzo alston alton alvie
      alvino alvis amadeo amadeus amadou aman amar amare amarion amaury ambrose ameen ameer amer americo ames
      amias amin ammar ammon amon amos anakin anas anastacio ander anderson andon andrae andrez andru anfernee
      angelo anirudh anish ansel ansh anson anthoney antione antoine antone antoni antonino antony antron
      antuan antwain antwaun antwoine antwon antwone apolinar apollo apolonio aramis arath archer archibald
      ares arham arik arlan arland arlo arlon armaan arman armon armond armondo arnav arnie arron arsenio art
      arther arvel arvid arvil arvin aryan aryeh asad asael ash asher aston athan atharv atlas atreyu atticus
      augustin augustus aundre auston auther author authur avraham avrohom axel axl axle axton ayaan aydan
      ayden aydin ayub ayush azael aziel aziz babyboy bakari baker baldemar banks barney baron barret
      barrington barron bartholomew baruch basilio bastian bayron bear beaux beck beckett beckham benaiah
      benard benedict benicio benjaman benjamen benjamine benji benjiman bennet benny bentley bently berry
      berton bertram bertrand binyomin bishop blade bladimir blain blane blayze blaze boaz bode boden bodhi
      bodie booker boone boston bowen boyce bradlee bradon bradyn braeden braedon braiden brain bram brandan
      brandin brando brandyn branson brantlee brantley braulio braxten braxton brayan braydan braydin braydon
      braylan braylen braylon brayson brayton brenden brendyn brennen brenner brennon brentley brently bretton
      brevin breyden bridger briggs brigham brison brixton broc broden broderick brodey brodrick bronson bronx
      bruno bryant brycen bryden brylan brysen bryston bryton bucky burl burley buster butch byran caden
      caeden cael caesar caiden cain caine cairo caius cal calder calen callen calum calvert camden camren
      camron canaan cannon canon canyon cardell carlito carlo carlyle carmello carmelo carnell carsten carver
      case casen cash cashton cason casper caspian cass cassius castiel catarino cavan cavin cayden caysen
      cayson ceasar cedrick chace chadd chadrick chaim chancellor chanse chantz charlton chas chasen chason
      chauncey chauncy chaz chazz chip chirstopher chistopher christ christion christofer christoher christop
      christoper christpher cian ciaran cillian ciro cj clarance claud clem clement cleon cleophus cletis
      cletus cliff cliffton clive cloyd codey coen cohen coleson coleton colson colten colter coltin coltyn
      columbus conan connell conner constantino conway cooper corban corben cord cordell cordero cormac cornel
      cornelious cornelius correy cortez cortland corwin cosme courtland crawford creed crew crispin cristhian
      cristian cristiano cristo cristofer crosby cross cuauhtemoc cullen curran curry cutter cy cyle cyril
      cyrus daemon dagan dain daivd dajon dajuan dakarai dakari dalen dallen dallin dalvin damar damarcus
      damario damarion damarius damein damen dameon damien damion damir damond damone damonte dandre daneil
      dangelo danniel danthony dany darel darell darick dariel darion darious darl darnel darold darrick
      darrion darris darron darry darryle darryll darryn dartagnan darvin darwin daryle daryll dasean dash
      dashaun dashiell dashon dathan daulton daunte davante daven daveon davey davian davidson davien davin
      davion davis davon davonta davontae davonte davy dawayne dawson daxon daxton daylan daylen daylon daymon
      dayne dayshawn dayton dayvon deacon deangelo deante deanthony decarlos decker dedric dedrick deegan
      deion dejon dejuan deklan delano delmas delmer delon delonte delroy delton delvin delvon delwin demar
      demarco demario demarion demarius demarkus demetri demetrious demian demitri demitrius demond demonte
      denny denzel denzell denzil deondre deonta deontae deontay derald dereck derian deric derick derion
      derreck derrek derrel derrell derric derrik derrion derron derry derwin deryl desean deshon deshun
      desmon destry detrick dev devaughn devion devlin devonta devontae dewayne dewitt dezmond dhruv diante
      dick dickie diesel dietrich dijon dilan dillan dillard dillion dimas dion diondre dionicio dionisio
      dionte dixon djuan dock dolan domanic dominik domonic domonick donato donavan donaven donavin donavon
      dondre donivan donny donta dontae dontavious dontavius dontay donte dontrell donzell doran dorien dorman
      dovid draven drayden drayton drexel dudley dujuan duke duran durand durell durrell durward durwood
      dustan dusten duston dustyn dutch duwayne dwain dwane dwyane dylen dyllon dylon dyson eamon eamonn ean
      early earnest eason easton eathan eben edd eddy eder edgard edin edison edmond edric edrick edsel edson
      edwardo efraim efrem egan ehren eian eitan eithan eladio elam elbert elder eldred eldridge elgin eliam
      elian eliazar eliel eliezer eligio elijiah elio eliot eliott eliud eliyahu ellsworth elmo elmore elroy
      elton elvin elvis elwood elwyn elyas elyjah elzie emanuel emile emir emmanuel emmet emmit emmitt ender
      enmanuel ennis enoc enoch enos enrico enzo eoin ephraim eriberto erick erickson ermias ernie ernst eron
      eros errick errol erskine ervin erwin esai esau esdras esequiel eshan estel estevan eston ethen ethyn
      etienne eulalio evander evans evaristo everette evert ewan exavier eyad eyan ezekial ezekiel ezell fabio
      fabricio fabrizio farhan faris faron farrell favian felton fenton ferdinand ferrell ferris filip finis
      finnegan finnian finnigan fischer fisher fitzgerald fletcher flint flynn foster fox foy franco franklyn
      franky fransisco frantz franz frazier freddrick freeman fritz fulton furman fynn gabe gadiel gael gage
      gaige gaines gamaliel gannon gardner garet garett garey garfield garin garland garner garold garren
      garrick garvin gaston gatlin gauge gaven gavino gavriel gavyn gaylon gearld geary general geno geoffery
      geovani geovanni geovanny geovany geraldo geremy gerold gerome gerrit gerson giacomo gian giancarlo
      gianluca gibran gibson gideon gil gill gionni giorgio giovani giovanny giovany giovonni girard glendon
      glenwood glyn godfrey gorden gorge granger granville grayden gregor greysen greyson griffen griffin
      griffith grover guido gunner gustave haden hadi hagan hagen hakeem hamilton hampton hamzah hansel hanson
      hardy haris harland harlen harlin harlon harmon haroon harrell harris hasani hashim haskell haydon hayes
      hayward haywood hazen heber henderson hendrick hendrix henery herbie hermon herschel hershel hershell
      heston heyward hezekiah hillard hillel hilton hiram hobart hobert hogan holden holt horace horatio hosea
      houston howell huck humza hurley hussain huston huxley hyrum ibraheem idris ignatius ike iker ilyas
      imanol immanuel irvin irwin isaak isac isacc isadore isael isai isaih ishaan ishan ishmael isiah isidoro
      isreal issac issiah iverson izaac izaak izaiah izak izayah iziah jabari jabez jabril jacari jacen jacobe
      jacobi jacobo jacoby jacolby jacorey jacory jacquez jad jadarius jadiel jadon jaedon jafet jagger
      jahaziel jaheem jaheim jahiem jahir jahleel jahlil jahmal jahmari jahmir jaidon jair jairus jaison
      jajuan jakai jakeb jakeem jakob jakobe jakobi jakoby jakub jaleel jalil jalon jamaine jamall jamarcus
      jamario jamarion jamarius jamarr jameel jameer jamell jamere jameson jamichael jamier jamieson jamin
      jamir jamon jancarlos jansen janson japheth jaquez jarad jarek jarel jarell jaren jaret jareth jarid
      jariel jarin jarius jarom jaron jarrad jarrell jarren jarret jarrid jarron jase jashaun jashawn jashua
      jasiah jasiel jasir jasson jathan javan javari javaris javen javeon javian javien javin javion javontae
      javonte jawad jawan jax jaxen jaxon jaxsen jaxson jaxton jaxtyn jaxx jaxxon jayce jaycen jayceon jaycob
      jaydon jaykob jaylon jaymes jayquan jayse jaysen jayshawn jayven jayveon jayvian jayvion jayvon jaziel
      jc jd jeancarlos jeanpaul jeanpierre jedediah jefferson jeffory jeffrie jencarlos jennings jenson
      jeramiah jeramie jeramy jerard jerardo jered jerel jerell jereme jeremey jeremi jeremias jeremie jeremih
      jericho jerimiah jermain jermel jermey jermiah jeron jerone jeronimo jerrad jerred jerrel jerrett
      jerrick jerrid jerron jerson jeshua jestin jet jethro jett jevon jhett jhon jhonatan jhonny jibril jihad
      jionni jiovanni job jobe joby jock joeseph joesph johathan johnathan johnathen johndavid johnmichael
      johny jomar jonas jonatan jonathen jones jonmichael jonnathan jonny jonpaul jordi jordy jorel jorje
      joseangel joseluis josemanuel joshuah joshue josias jospeh jovani jovanni jovanny jovany jovon joziah jr
      juancarlos juanpablo juaquin jude judge juelz julien julious junior junius justen justino juston justus
      justyn juwan kabir kace kacen kacper kadarius kade kadeem kaden kadin kaeden kael kage kahlil kaidan
      kaiden kain kaine kainen kainoa kairo kaisen kaiser kaison kaius kaleb kalel kaleo kalib kalil kalob
      kalvin kamar kamarion kamden kamran kamron kane kannon kanye kanyon karam karlos karlton karson karsten
      kase kasen kash kashawn kashton kason kavin kavion kavon kawika kaydon kayleb kayne kaysen kayson kayvon
      keagen keandre keane keanu keaton kedrick keelan keenan keenen kegan keifer keilan keion keir kejuan
      kekoa kelan kellan kellen kellin kelson kelton kelvin kemp kenai kenan kendric keneth kenith kennan
      kennard kenney kennith kennon kennth kenrick kentrell kenyon kenzo keon keondre keoni keontae keonte
      keron kervin kerwin kesean keshaun keshav keshon kevion kevon keyan keyon khalif khalil khiry
      khristopher khyree kiaan kian kiefer kiel kieth kile kilian killian kingston kion kipp kipton kirkland
      kishan kiyan klay klayton knowledge knox koa kobe koby koda kody koen kohen kohl kolbe kolby kole kolin
      kollin kolt kolten kolton konner konnor kooper korben korbin kordell krew krish kruz kunal kush kyan
      kyden kye kyler kylo kylon kyng kyran kyren kyrin kyron kysen kyson kyzer lachlan ladarius ladarrius
      ladd laddie lafayette laith lamarcus lamarion lamarr lambert lamon lamonte landan landen landin langston
      laquan larenzo laron laroy larson lary lathan laurance lavar lavell lavonte lawerence lawrance lawson
      lawton layden layton lazarus leamon leander leandre ledger leeland leeroy legend lemar lemuel len lenard
      lenin lenny lenwood leonidas leopold leron lev levar levin leviticus levy lew librado link linkin linton
      linus linwood lionel lionell llewellyn lochlan loki lonnell lonzo lorenz louie loyal luc lucious lucius
      lucus ludwig luisangel luiz luka lyam lydell lyndon lynwood mac macario macarthur mace maceo mack
      macklin macon maddex maddox maddux magnus mahdi mahir mahlon major makai makhi malachai malachi malakai
      malakhi malaki malcom male maleek malek maliek malikai maliki malique malvin manley manning manny manolo
      marcanthony marcel marcello marcellus marcial marciano marcoantonio marino markanthony markeith markel
      markell markese marlan marlon marquan marquel marquell marques marquese marquez marshal marshawn
      martavious martel martell martez martinez masen massiah mateusz matheo matheus mathias mathis mattew
      matthews mattias maverick mavrick maxime maximilian maximillian maximus maxon maxton maxx mayer mcarthur
      mccoy mehki meir mekhi melton melvyn menachem mendel menno merl merrick merton mervin mervyn messiah
      meyer michaelangelo michelangelo michial michiel mick mickael mickeal mickel migel miguelangel mihir
      mikail mikeal mikey milburn milford milo miquel mohamad moishe montel montreal montrell morrison mose
      moses muhammed murry musa mylo myron nabeel nadir naeem naftali nahum naim napoleon naquan nash nasser
      nat natan natanael nathanial nathen nathon nazir neel nehemiah nehemias neill nels neo nevan neville
      nevin newell newton neymar niam nicklas nicklaus nickolaus nico nicolai nicolas nicolaus nicolo niel
      nikko niklas niklaus niko nile nino nixon noam noble noland nolen norris norton norval norwood nyle
      obadiah obed obie octavian octavious octavius oden odin odis olaf olan olen olivier om omari omarion
      omer oneal oneil oral oran orin orion orland orlin orson orval orville osbaldo oshea osiel oskar osman
      osmar otho ottis otto oziel ozzy paolo parnell parth pascal patric patryk patton paulo paxton payne
      pearce pearson pernell pharaoh phillips phineas pierce pierson porter prentice prentiss prescott price
      princeton pryce quade quadir quenton quinten quintin quinton quran race radley raekwon rafe raghav
      raheem rahim rahman rahsaan raiden rakeem rakim ramel ramond ramone ramses rance randle randolph ransom
      raoul raphael rapheal raquan rashaad rashaan rashard rashaud rashaun rasheem rasheen rashon rayburn
      rayce rayden rayfield rayford raylan raylon raymon raynaldo raynard rayquan rayshawn rayvon rayyan
      raziel reco reggie reginal regis rehan renaldo renard renato reno renzo reuben rexford reyansh reymundo
      reynold reynolds riaan ric riccardo ricco richardo richie richmond rickey rico rider ridge riggs rigo
      rishi ritchie rito roan robinson roby rockwell rocky roddy roderic roderick rodrick rodriquez roel rogan
      rogers rojelio rollie roman rome romel romell romello romero ronal ronaldo ronan rondal rondell ronin
      ronnell ronney ronny rony roscoe rosevelt rowdy rowland rubin rudolfo rudolph rudra rudy rueben ruel
      rufino ruger rush ryatt ryden ryder ryker ryland ryne ryon ryu saad sabastian sagar sahil said saif
      saint sal saleem saleh salim samarth samer sammuel sammy sampson samual sanders sandro santino savion
      savon saxon sebastien sedric sedrick selvin selwyn serge servando severo shaan shaheed shain shakir
      shakur shamar shamus shaquille shareef sharif sharod shaurya shaw shayan shedrick shelton shemar shepard
      shepherd sherrod sherwin shimon shiv shivam sholom shomari shreyas shulem sid sigmund silverio silvestre
      silvio simeon sione sir sire sixto skip slade slater smith soloman stafford stanford stanton steele
      steffan stefon stephon sterling stetson stevens stevenson stockton stone stoney stratton stryker
      sulaiman sullivan sultan suraj sylas sylvan syrus tab tadeo taft taha tahir tahj tait taj talan talen
      tallon talmadge talmage talon tamir taquan tarik taron taurean taurus tavares taven tavian tavin tavion
      tavis tavon tayden tayshaun tayshawn tayton tayvion tayvon teague teddy tejas telly teo terance terell
      terrel terrion terron tevin tevon tex thane thatcher thayer thayne theadore theodis theodor theophilus
      therman thiago thompson thorin thornton thurman thurston tiago tiberius tiger tillman timmie timmothy
      timmy timoteo tino titan tito titus tj toney toriano torin torrence tou trae traveon travion travon tray
      tre tremayne trenten trentin treshawn treston treven treveon trever trevin trevion trevis treyson
      treyton treyvon tripp tristian triston triton truett truitt tryston turner ty tyce tyjuan tylan tylen
      tylon tylor tymir tyran tyre tyreek tyreese tyrek tyreke tyrel tyren tyrik tyrin tyriq tyrique tyronne
      tyrus tysen tyshaun tyshawn tyshon tytus tywan ulices ulisses ulyses ulysses umar urban uri uriah urijah
      usman uziel valente valentin valentino van vander vann vaughan ved veer verl verle verlin vernard viaan
      vic victoriano vihaan vincente vinny vinson viraj virgle vishnu vittorio vivaan von walden waldo wali
      wally walton wardell warner washington watson wayde waylan wayland waylen waylon wayman waymon waymond
      webb webster wellington wells welton wendall wendel wesly wesson west westen westin westley westyn
      wheeler wil wilber wilbert wilder wiley wilford wilfred wilhelm wiliam willaim willam willem williams
      willian willis willy wilmer wilson wilton windell winfield winford winfred winton wolf woodie woodrow
      woody worth wyman xaiden xaiver xander xavi xavian xavion xavior xzavier xzavion yaakov yadiel yahir
      yahya yair yale yamil yancey yandel yariel yaseen yash yasin yasir yazan yechiel yehoshua yehuda yeshua
      yisrael yisroel yitzchak yitzchok yoel yohan yonatan yonathan yosef yousif yousuf yovani ysidro yusef
      yves zac zacary zacchaeus zacharia zacharias zacharie zackariah zackary zackery zade zaden zahir zaiden
      zaidyn zain zaine zak zakai zakariya zakary zakery zaki zakkary zamir zander zavian zavier zavion zayan
      zayd zayden zaylen zayn zayne zayvion zeb zebadiah zebulon zechariah zeke zeth zeus zev zyair zyler
      zymir
    nonbinary: >-
      aaren aarin aarya aaryn abriel adair adell adi adison adonai adrain adrean adriann adrien adryan afshin
      afton ahmari aidyn airam ajani akari akira alaa alexi alexie alexsis alijah alika alix alpha alva aly
      alyx amando amarie amen amere amiri amoni amor amore amory anay andersen andi andree anel angle anjel
      arash ardell aren arian arien aries arin arion aris arley arlin arlis arliss arlyn armoni arnell arrow
      artemis artie artis aryn asante aseel ashante ashby ashraf ashten ashtin ashton ashtyn asiah atlee atley
      aubry auburn auden audie augusta augustine aundra austen austyn autry aven avian avion avon ayan azari
      azariah aziah azrael azriel azure baby bahman baily baylen bayley baylor bellamy bennie bentlee berkeley
      berkley berlin bernell bernie bethel bevin blaize blayke blayne blue bobbie bowie braedyn braelyn
      brailyn braxtyn braylin braylyn braylynn breck brecken breckin breckyn breon briar brighton brigida
      briley britain brittan brogan bryar bryer burnell burnett burnice cache cadyn caelan cai caidence caidyn
      calin callahan callan camari camdyn cameo cameran cameren cameryn campbell camrin camryn carlis carlisle
      carman carmel carmon carola caroll carrington carrol carry carsen carsyn cartier cashmere catlin cayce
      cayman cedar chaise chaka chancey chaney channon charleston charley charly charon chayce chayse che
      cherokee chesley chevy cheyne christain christan christien christon clancy claudie clemmie cleo clovis
      codi codie colbie coley collen collier collins collyn conley corby corbyn corin corry coty cree crimson
      curley cyan cypress daelyn dailyn dakoda dakotah dallis dalyn damari damoni dandrea danell daniell
      danyel danyell darian darien daris darrian darrien daryn dasani davi davie dawsyn deandra deandrea
      dekota delane delma demaris demetric demetrice demetris dempsey denali denim dennie denver deondra
      dereon derin desi destin destine devan deven devine devonne devyn devynn dione dior divine dominque
      domonique dondi donell donelle donnis donya dorian dorris dorsey dory dresden drue dwan dylann dyllan
      earlie earnie eastyn edan eden edilberto egypt elan eliah elisha eliyah elizah ellery ellington elliott
      ellison elon elpidio elvie ely elza emad eman emari emmanuelle emmerson emry eren erie eris errin estell
      ever everest evin evon evyn ezrah farid farris finlay finnley freedom gabrial gabriell garnet garnett
      gentry georgie germaine gianni ginette glennis golden gracen gray graycen graysen greer grey gussie
      habib hadyn haiden haidyn haile halen halo hani harlem harlow harlyn hartley haven haydn hayven henley
      herve holland honor huntley imad imari indiana indigo indy infant iran irie isley issa ivey ivon izel
      jacky jadan jaden jadin jadyn jaeden jaedyn jaelen jahari jaidan jaiden jailen jailyn jalani jalin jame
      jamelle jamiah jammie jamy jariah jaxyn jaycee jaydan jaydee jaydin jaydn jaydyn jaylan jaylen jaymie
      jazz jelani jene jensen jentry jeriah jersey jeryl jesiah jessee jessey jessi jewel jewell jimi jimmie
      jireh joell johann johnell johnie johnnie jona jonnie jontae jonte jorden jordin jordon josey jourdan
      jovan jovi juel jule jullian juno justice justis justyce kadence kadyn kaedyn kaelan kaelen kaelin
      kaidence kaidyn kailen kailin kalan kalani kalei kalin kallen kamdyn kameron kameryn kamil kamren kamrin
      kamryn kanon karan kareen karel karrington karsen karsyn karter kary kashmir kasyn kayden kaydin kaylan
      kayle kaylen kaylon kaylor kc keagan keelin keelyn keigan keilyn keiran kelby kelcey keller kem kemari
      kemper kendel kendell kenley kennie kenyata kevyn keylin khai khali khamani khamari khristian kiernan
      kimani kimi kimmy kingsley kobi kobie kodi kodie kolbi kolbie korbyn koren korie kriston krystian kylan
      kylar kylen kylin kym kyrie la ladell ladon laiken laine lake laken lakin lakota landis landyn lanell
      lannie laramie larkin larrie lashaun lashon latrell laurice lavaughn lavelle lavern laverne layken
      legacy lennie lennis lennox lenox leone leshawn levern lexington leyton lindell linden lindley linn
      linnie linzy little logen loghan london loran loreto loris lorry love lovell lovie loy loyalty loyce
      lucca lucky lue lugene lux lyndell lynden lynell lyric lyrik mackenzy mackie madden maddix magdy mahmood
      maison majesty makiah mallie mansour marcell marcelle marice marin markie marlen marley marlo marlow
      marlowe marlyn marque marquette marshell martie martine marvel marvell marvis masoud masyn maury maxie
      maysen mayson mckay mckinley mecca memphis mena mendy mercer merlyn micaiah micha michel micky mika
      mikah mikal mikell miko milan miller mireille mischa misha mitra monnie monroe monta montana montez
      montie morgen mostafa mozell murl murphy mycah mychael mychal myka mykah mykal mykel mylan myrl najee
      nana naseem natale navy nazareth neko nery nevada nickey nicky nijah nikita nima noel notnamed novah
      nuri nyjah nyree oaklee ocean ocie odie omega omid onyx ora ori osiris ossie otha ozell ozzie paden
      paiton palmer paris parish parris parrish parvin parviz payden payson payten payton perrin presley quin
      quincey quinlan ragan rain raine rainey ramin ramsey randie rani ravin ravon raye raylen raylin rayn
      rayne raynell rebel reda reece reegan rees reign reilly remi remington ren rene rennie rhiley rhyan
      rhyder rhylee ricci ridley riki rilee rilyn rio rion ripley rivers riyan robbi robie romaine romie
      ronell roni roshawn rossie rowen rowyn royal royale rudi ryen rylen ryley rylin sacha sailor salem
      salome sascha schyler scottie scout seneca sequoia seven sevyn seyed shade shahin shai shaine shalom
      shamel shamir shawne shaya shayden shaye sheron sherrell sherron shia shilo shirl silver simcha sina
      sincere sinclair skylor sloan sol sonnie sora spenser stevie storm stormy sumner sunny surya sutton
      syncere taegan tailor talyn tamar tandy tanis taran taren tarin tashawn taylan taylen tayler taylin
      taylon taytum teagan teagen teal teddie teegan tegan teigan temple tennyson tenzin teodora terran
      terrill terryl teryn thierry tiernan timber tobey tobi tobie tommie tonnie torey torian torrance torre
      torrey torri torrie torry toy tramaine tristen tristin tristyn tru true truth trystan trysten trystin
      tylee unknown valen valentine ventura verdell verlon verlyn vernal vernell vernie vester vi victory
      vinnie waverly weslee willia winslow wisdom wren wylie wynn yancy yuri zaire zakari zakaria zen zenon
      zephaniah zephyr zhane zion zuriel zyan zyion zyon
  asian:
    female: >-
      erlinda estrella indira leena lili lilibeth mai meena neena nelia reena shanti teresita uma winnie
      zenaida
    male: >-
      ashwin asim benson bo conrado danilo huey johnson juanito kee khang king ky long nam quan romeo rommel
      roshan sameer samson sonny syed viet vinay virgilio
    nonbinary: >-
      abhijit ai ajit akbar alka alok amarjit amita an anila anjana anju ankur anup anuradha aparna arif arnel
      arti aruna arvind asif atul ba balaji baldev balwinder bao bharat bhavna bhupinder bibi bin bina bing
      binh bipin bong brijesh byung cam can chan chang chanh chao chee chen cheng chetan cheuk chi chia chien
      chih chin ching chinh chirag chitra chong chu chuan chun chung chuong corazon cuc da dai daljit dang
      danh dao dat de diem diep dieu dilip dipak do doan dong dung duong duy dzung eun fan farida fe fei fen
      feng fu gang gautam ge geetha giao girish gita gopal guan guang guo ha hae hai han hang hari harinder
      harjinder hau hee hema hemant heng hetal hien hiep hieu himanshu hina hing hiroko hitesh ho hoai hoan
      hoang hoi hong hsiu hua huan hue hun huyen hwa hye hyo hyung in inderjit iqbal jae jagdish jai jasbir
      jaswinder jatinder jayant jayesh jee jeong jessy ji jia jianwei jie jignesh jitendra jong joo joon
      joselito jung ka kalpana kam kamaljit kamlesh kang kao kaushik kavitha ke ketan khoi ki kien kiet kieu
      kin kishore kit kong kou krishna kulwant kulwinder kumar kun kuo kwang kwok kwong kyaw kyong kyu kyung
      lai lam lan le lei li lian liang liem lien liming lin lixin loan loc loi luan ly ma madhavi madhu
      mahendra mamta man manh manjit manju manjula manu mao masood mayank mehul meng mi miao milind min mohan
      moon mu murali my myong myung nadeem nai nalini nang narendra naresh narinder navin neelam neeraj neeta
      nenita nga ngan nghia nguyen nguyet nhan nhu nilesh ning nirmal nirmala nitin oanh ok pankaj parag
      paramjit paresh parminder parul pei peng phan phat phi phu phuc phung phuoc ping piyush po poonam prasad
      prashant praveen pravin prem priti pui qi qian qin qing qiu quoc quy quyen raja rajan rajeev rajendra
      rajinder raju ram rama raman ranjit ravinder ravindra remedios renu renuka ritesh ritu romulo rong
      rubina rui sai san sandhya sang sangita sanjiv santosh satish satya sau savita sayed see sen seng seok
      seong seung shahid shailesh shalini shan shankar shao sharad shashi sheela sheng shi shih shin shu
      shuang shui shyam si siu sivakumar so sohail sok son sonal song soo sook soon sridhar srikanth srinivasa
      srinivasan sriram su subhash sudha sudhakar sudhir suk sukhwinder suman sumit sun sung suong surendra
      surinder sushil tae tai tak tam tan tarun thai thi thinh tho thong thu thuan thuc tian tien tin ting
      tinh toan tong tram tran tri trinh trong truc truong tu tung tushar tuyen uday umesh ut vaishali vandana
      varsha veena venkata venkatesh vien vijaya vikas vipul vu wai wan wang weidong weimin weiping wen wing
      won woo woon xi xia xian xiang xiaodong xiaofeng xiaoping xing xiong xiu xu xuan xue xuejun xun yang yao
      ye yee yen yi yin ying yiu yogesh yong yoon yoshiko young yu yuan yue yuk yun yung zhao zhe zheng zhi
      zhiyong zhuo zi
  black:
    female: >-
      alfreda althea earnestine essie felecia lillie lula mable marva mattie octavia odessa
    male: >-
      cleveland cornell jarvis prince roosevelt sylvester
    nonbinary: >-
      ivory odell ollie sammie
  hispanic:
    female: >-
      adela adelaida adelina alba amalia anabel angelica aracely arcelia armida aura aurea azucena belen berta
      candida caridad celina damaris dania delfina delia elba elda eliana elida eloisa elva elvia enedina
      enriqueta ernestina estella eulalia evangelina evelia fabiola felicitas flor francisca genoveva gregoria
      gricelda griselda haydee herlinda hermelinda herminia hortencia ileana iliana isela ivette ivonne josefa
      jovita julieta julissa karina kenia leonor lidia lilia lissette lizette lucila luisa magaly manuela
      marcela mariela maritza micaela minerva mirna nelly nilda noelia nubia nydia oralia rafaela rebeca reina
      rosalba rosalina rosalinda rosalva rosaura rosio roxana soledad susana vilma viviana xochitl yanet zoila
    last: >-
      acevedo alfaro andrade arellano arias avalos barajas barrera bautista beltran benitez bernal bonilla
      bravo camacho cano cantu castaneda cisneros colon cordova corona correa cortes cuevas davila dejesus
      delacruz delarosa duarte enriquez esparza espinosa esquivel felix franco galindo gallegos galvan guerra
      guevara huerta jaramillo leal lozano lucero lugo macias magana marin mata medrano melendez mercado meza
      montes mora murillo nava palacios parra peralta pineda ponce portillo quintana rangel reyna rocha roman
      rosario rosas rubio salas salgado santana sierra sosa tapia trejo trevino valencia valenzuela velazquez
      velez ventura villa villalobos villanueva villegas zavala zuniga
    male: >-
      abel abelardo adalberto adan adolfo aldo amado amador anibal anselmo arnaldo arnoldo arnulfo artemio
      augusto aurelio baltazar benigno bernabe bernardino bernardo blas bonifacio camilo candelario candido
      cecilio celestino celso cipriano claudio clemente cornelio dagoberto dario delfino demetrio domingo
      edgardo edmundo efren eleazar eloy emiliano epifanio erasmo eugenio eusebio everardo fabian faustino
      fausto feliciano fermin fidel fidencio filiberto flavio florencio florentino freddy fredy gabino gaspar
      genaro german geronimo gildardo gregorio herminio hernan hilario hipolito homero isaias israel jacinto
      jairo josue justo juvenal juventino lauro lazaro leandro leobardo leonardo leopoldo lino lisandro
      lorenzo luciano lucio marcelino marcelo margarito mariano mauro maximiliano maximino maximo misael
      modesto narciso noe norberto oswaldo pascual patricio paulino porfirio raymundo reinaldo rey roque
      rosalio rosendo sabino salomon saul serafin teodoro ubaldo ulises uriel vidal
    nonbinary: >-
      altagracia avelino cirilo digna elia ligia lorenza melchor obdulia octaviano segundo teofilo
  white:
    female: >-
      abbey abbie adina adria adrianne aimee alaina alane alanna aleksandra alena alene alessandra aleta
      alexia alisa alissa allyson alta alyce alycia alyse alysia alyson amie angelika anja annalisa annamarie
      anneliese annemarie annmarie antonella antonietta arianne arla arleen arline ashlee ashleigh ashlie
      athena audra aviva babette bambi barbra beckie bethann bethanne bette beverley blythe bobbi bonita bonni
      bonny brandie brandy breanna breanne bree brenna brianne bridgit brienne brigette brigid brigitte brita
      britta bronwyn brynn buffy cami camie camilla candi candis candy candyce caren cari carie carin carissa
      carlee carleen carlene carley carlie carlyn carma carmella carolann carolee carolynn carri caryl caryn
      cassidy caterina catharine cathi cathie cathryn cecily charissa charity charla charleen chastity chelsey
      cheri cherie cherri cherryl cheryle cheryll christa christel christi christiane christianne christin
      cinda cindi clare coleen collette concetta coral cori corinna corinne corrin corrine crista cristen
      cristi cristie cristin cristine cristy cyndi dalene danelle danette danica danna dannette dara darci
      darcie daria darleen dawna dayna deana deann deanne debbi debby debi debora debrah deeann deena delaine
      delana dena denice despina diann dixie dona donita dorene dori dorinda dyan edie elaina elana eleni elin
      elinor elisabeth elissa elke ellyn elyse elyssa emilee emilie erinn eryn fae fawn fern fonda fran
      francine gabriella gay gaye gayla gaylene gena georgene georgiana georgianna geralyn geri gerri gerrie
      ginny glenna gwyn gwyneth hallie harmony hayley heide helene holley holli hollie ila ilana ilene ilona
      inga irena iva jacalyn jacki jacklyn jaclyn jacquelynn jaimie jamee jami jana janae janeen janel janell
      janene janey jani janina jann janna jayne jean jeana jeanie jeanine jeanmarie jeanna jeanne jeannine
      jelena jena jenifer jenine jenni jennine jeri jerilyn jerri jerrie jo joanie jodee jodie joelle joellen
      joette johna johnna joleen jolene jolie joline jolyn jolynn jonelle joni jonna joslyn judi julee julene
      juli juliane juliann julianna julianne julieann justine kacie kaitlin kami kandace kandi kandice kandy
      karalee karie karin karine karleen karlene karli karma karmen karolyn karri karrie karyn kassandra
      katarina katerina katharine kathe katherin katheryn kathi kathie kathlyn kathrin kathrine kathryne kati
      katrin kaye kayleen kaylyn keely keli kelle kellee kellie kenna keri kerri kerrie kerstin kiersten kiley
      kimber kimberlee kimberley kimberli kimberlie kira kirstin kori kristi kristie kristyn krysta krystyna
      kyla kylie kymberly lacey lana lanette laraine larisa launa lauralee laureen laurel laurene lauretta
      lauri lavonne lea leann leanna leanne leeann leesa leisa lenore leona leora lesa leslee lesli leta letha
      lezlie lianne liesl linette linnea linsey lise lissa liv lizabeth lona loni lonna loree loreen lorelei
      lorene loriann lorie lorinda lorri lorrie lory louann louanne luann luanne lucinda lyndsay lyndsey
      lynnette madonna maia malia malinda malissa mallory mandi mara marci marcie marcy maren margene margery
      margo margot marguerite mari mariah mariann marianna maribeth marijo marilee marilynn mariya marjory
      marla marleen marlys marna marni marnie marti marya maryann maryanne marybeth maryellen maryjane marylee
      marylou marylynn maura meagan meaghan meggan meghann melisa mellisa melodie meri merideth meridith merri
      merrie merrilee merry meryl michaela michaelene micheline michell mikki milena mindi mindy misti mitzi
      moira mollie monika nada nancee nanci nancie nanette nannette natalya nell nella neva nichol nicki
      nicoletta nicolette nicolle niki nikole nola noreen norine pamella patrice patti pattie patty penni
      pennie polly prudence rachele rachelle rae raelene raisa ranae randa randee randi reba rebecka rebekah
      regena rena renae renata renate rhiannon richelle rikki risa ronda ronna rosann rosanne roseann roseanna
      roseanne roxane roxann ruthann ruthanne ryann sabine sabra sallie sandi sari shaina shana shanna shannan
      shara sharee sharen shari sharilyn sharla sharlene sharron sharyl sharyn shauna shawna shawnee shayna
      shelby shelli shellie sheree sherie sherilyn sherrie sherril sherryl sheryle shira shirlee sierra signe
      sigrid sloane sommer sondra sonja staci stacia stacie starla starr stefani stefania stefanie steffanie
      steffany stephani stephenie suellen sunshine susann susannah susanne susette suzan suzann suzanna sylvie
      talia tama tamatha tamela tamera tami tamie tammi tammie tamra tana tanja tari taryn tatyana taunya
      tawny tawnya teena tena tera terese teressa terra terri terrie thea theodora therese tomi tori tracee
      tracie tresa tressa trinity trish trista trudi trudie trudy twila twyla valeri valery valorie vasiliki
      veronika vickey viki vikki vincenza violetta virgina vita vonda wende wendi wendie wynne yana yelena
      zofia
    last: >-
      abbott adkins barker bartlett barton beck bender berg berger blackburn blankenship blevins boyer boyle
      brady browning buck cantrell carpenter case casey church cline cochran coffey combs compton conrad crane
      dalton daugherty decker dougherty duke eaton estes fitzpatrick foley fox french frost fry good gould
      hahn hancock hanna hebert hensley herman hess horn howe huffman hull hurley jacobson johnston kane kerr
      kirby kline knapp lamb leblanc mahoney mayer maynard mccann mccarty mcconnell mccormick mcguire mckee
      mclaughlin mcmahon meyers morse moyer mullen mullins nolan norton obrien oconnell oconnor odonnell
      oneill owen parsons peck pennington petersen phelps potter powers rasmussen rich robbins roth rowland
      schmitt sexton shaffer snow stark stone stout wall walter whitney wilkinson wolf woodward york
    male: >-
      alastair alec aleksandar aleksander aleksandr alen alessandro alexei allan alon andreas andrei andrey
      anton aram aric arlen armand armen armin arne aron asa athanasios barrett bart bartley barton basil
      baxter beau bennett benton bijan bjorn blaine blaise boyd bradford bradly branden brandt brannon brant
      brendon brennan brenton bret brice brien brion brock brodie brooks bryon bryson buck bud buddy buford
      burke burt burton cade cale carleton carmine carter casimir chadwick chance chester chet christoph
      christophe christos clark clay cleve clint coby colby coleman collin colt conor constantine corbett
      corbin cort cory cosmo coy creighton cristopher curt curtiss dane danial darek daren darin daron darrel
      darrin dax delbert delmar demetrios denis denton derik deron dillon dimitri dimitrios dino dirk domenic
      domenick domenico dominick donal donn douglass dov doyle drake duane dwaine earle eduard elden eldon
      elwin emil erich evangelos florian ford forest forrest francesco frederic fredric gaetano galen garen
      garret garrison garry garth gaylord gennaro geoff gerhard giles gino glynn grady graeme graig graydon
      grayson gregg greggory gunnar gustav guy hal harlan heath hendrik henrik herb hoyt iain ilan ioannis
      jace jamison jarett jarod jarred jarrett jarrod jasen jayson jeb jed jedidiah jefferey jeffry jens jerad
      jerald jerod jerold jeromy jerrod jerrold johan johannes johnathon johnpaul jonathon josef jozef judah
      judd judson kale keegan kenton kermit kevan keven kimball kip kirt konrad konstantinos kory kraig
      kristofer kristoffer kristopher kurtis laird lane lanny laurence laurent leif les levon lex lon lonny
      lorne lowell loyd lucian lucien luigi lukas lyman maksim manfred marek marius marko markus marlin
      massimo mathieu matthias maxim maynard mazen merlin micahel michale mikael mikel mikhail millard mitchel
      monte montgomery monty mordechai morton myles nader nathanael ned niall nicholaus nickolas niels
      nikolaos nikolas nikolaus niles nils norbert normand olin oren orrin panagiotis pasquale pavel philippe
      pietro rainer rand randal randel randell randon reed reid rhett rich rickie robb robby rocco rock rod
      rodger rolf rolland rollin royce rudolf russel rustin rusty salvatore sander sanford santo saverio scot
      scotty seamus seymour shad sheldon sherwood shlomo shmuel shon soren stefano steffen stephan stevan tad
      tadd tate tedd terence thad thaddeus theron thor tobin tod trace trenton trey truman tucker tye tyson
      tzvi vance vasilios vaughn vern verne viktor vincenzo vito walker ward weldon werner wes weston wilburn
      wolfgang yakov zachariah zachery zane
    nonbinary: >-
      admir agata agnieszka ahmet aleksey alexandr alexandru alexey alf alicja alla allyn anatoliy anatoly
      anca andra andriy andrzej aneta antje ara ardis ari arie arkadiusz arkady arlie arno arsen artur august
      avi bahram bailey barrie beata beate benedetto bernhard beryl billie birgit birgitta bogdan boguslaw
      bohdan bozena bradd branko britt britton brook bryn carey carlin caron carroll cary cezary chandler
      channing christen cindee clair clarke claus colm constantin corie corrie cortney courtenay dallas
      daniele dann dannie danuta darby darcy dariusz darko dayle deane dee del dell delynn devin dieter
      dmitriy dmitry dorina dorit doron dorota dragan dru dusty edyta ekaterina eleftherios eleonora elie
      elliot elzbieta emory eran ewa eyal fariborz felice florin friedrich gabriele gale galina gaylen gennady
      georg georgi gerd gerry gheorghe gilles giulio giuseppina glennon goran gordana grazyna grigor grigoriy
      grzegorz gudrun gunther haim hakop halina hannelore hany harald hasmik heike heinz helmut henryk horst
      ihor ilias ilya inge ingeborg inna ioan ioana ira iryna iwona jacek jacque jacy jadwiga jamey jan janusz
      jaroslaw jaye jayme jere jerre jerzy joani joaquim jodell joerg jolanta jory juergen jules jutta kacey
      kacy kalen kambiz karey karol karon karry katarzyna kayce kazimierz kelleen kelley kerin kinga kirby
      konstantin korey kostas kris kristan kristian krzysztof lacy lael larue larysa laszlo laurin layne lee
      leonid lesley leszek liisa liliya lindy lior liviu ljiljana loren lorilee lorin lou lucyna ludmila
      lukasz lyn lyubov lyudmila maciej maher malgorzata marcin mardi margit mariusz marty martyn marzena
      mehran mehrdad mel merle merrill mica micah michal mickey mickie mieczyslaw mihaela mihai mihail milos
      mircea mirela miroslaw mohsen mykhaylo nadezhda nataliya nickie nicola nicolae nikola nikolay norm
      nunzio ofer oksana ole oleg olena page pawel peder per petar petr pieter piotr rafal raffaele raffi rafi
      raleigh ralf reagan regan rian ricki robbie robbin rodd ronen ronit roswitha ruslan ryszard sandor
      sarkis sawsan schuyler sergey sergiy shadi shae shahram shanon shayne shea shelagh sheridan sherrill
      shiloh siamak siegfried sky skye slavica slawomir slobodan snezana spiro stanislav stanislaw stanislawa
      stavros stepan stephane sylvain sylwia tadeusz tal talin teryl tetyana tibor tomasz tomislav tory udo
      ulrike urszula ute uwe vadim vahan vahe vahik val valeriy vasile vasiliy vasyl vitaliy vitaly vladislav
      volodymyr vyacheslav waldemar waltraud wendee wieslaw wieslawa witold wojciech yaron yefim yevgeniy
      yevgeniya yulia yuliya yuriy zbigniew zdzislaw zeljko zhanna zoltan zoran
also_words: >-
  abbey acacia ace aerial aide albino aline alley ally alpha amaryllis ambrosia ameer amen america amethyst
  amity an angelic angle ani anise archer ares aria arias arrow art ash asia aspen atlas auburn august aura
  author avian axle azalea azure baby baker ball banks barb barber barker barney baron basil bass bates bean
  bear beard beau beaux beck belle bender berg berry beryl best bin birdie bishop blade blanch blaze blessing
  bliss blossom blue bode bond bong bonny booth bowers bowman brain branch brandy bravo brewer briar bridges
  britain brogan brook brooks browning buck bud buddy bullock bunny burns bush buster butch butler cache
  cadence cal calliope cam camellia cameo can candy cannon canon canyon caprice carmine carpenter carry carver
  case cash cashmere cassia cedar celesta chaise chambers chance chancellor chandler channel charisma charity
  chase chastity cherish cherokee cherry chi chin china chip christen christian church cinnamon clay clement
  cliff clover collier colon colt combs cooper coral cord corona cox coy crane creed crew crimson cross curry
  curt cutter cypress daemon dahlia dane dash davenport day deacon dean deb dell delta denim desi desire
  destine diamond dick dickie diesel dieter dimple dirk divine do dock dolly dory dotty drake dream duke dung
  dusty dutch dyer dynasty early earnest echo eddy egypt elder ember emerald emir empress english era essence
  ester eternity ever fan fanny farmer fawn female fen fern fields finis fisher flint florin flowers ford
  forest foster fox frank freedom freeman french frost fry fuller gage gala gale gang gardenia garland garner
  garnet garret garrison gates gauge gay general genesis genie gentry german gill glass glory golden good
  gorge grant graves gray grey griffin grimes gross gunner guy gypsy ha hail hale halo hang hardy harmony hart
  haven heath heaven heavenly henna herb herring hicks hing ho hogan holland honesty honey honor hood horn
  hosanna house hue huff hull hunt hunter in india indigo infant iran ireland irish israel italy ivory jamaica
  jarred jazz jersey jet jewel jewels jihad job jock johns journey jubilee judge julienne junior juniper
  justice kale karma kc kin king kit kitty knight knowledge la lacy laddie lady lake lakota lam lamb lane lark
  latina laurel lavender lea leach ledger lee legacy legend lei levy liberty lien liming linden link little
  loan long lore lorry lotus love lovely loyal loyalty lucky lyric ma mace madden magnolia mahogany majesty
  major malaysia male mali man manning maple marigold marina marks marlin marry marsh marshal marvel mason
  maverick maxim may mayo meadow meadows mecca memory mercy merrily merry messiah meta mi mica mickey miles
  miller mills min miracle moody moon morrow moss mu my nadir navy newton nirvana noble noel norm novella
  ocean omega onyx oral pa pace page pansy paradise parish parks parsons passion patience patty pearly peck
  pepper per person peters pharaoh pierce ping pinkie pope porter potter powers price prince princess proctor
  promise prudence queen race rain raja ram ransom raven ray rebel reed reeves reign rhea rice rich rider
  ridge rise rivers roach roan rock rocky rod rogers roma romaine roman rose rosy rowdy royal royalty rush
  rusty sable said sailor saint sander sanders sang sapphire sari savage savanna sawyer scarlet scot scout
  season see sellers sequoia sera serene serenity serge seven sexton shad shade sharp shepherd shia shields
  shin short sibyl sierra silver sims sincere singleton sir sire skip sky small smith snow so sol son song
  sonny soon sparkle sparks spears spring star stark starlet sterling stokes stone stoney storm stormy story
  stout strong sultan summers sun sung sunni sunny sunshine sylvan symphony tab tad tailor talon tam tan
  tanner tawny tea teal temperance tempest temple tequila terry thai thatcher tho thong tiara tiger timber tin
  ting tiny titan tong tory toy trace tram tray treasure trinity true truth tucker turner unique unknown urban
  valentine van vanity veer velvet verity vernal vi victory villa viva wade waldo walker wall walls wan ward
  ware warren waters watts weaver weeks welch wellington wells wen west wheeler wilder windy wing winter
  winters wisdom wise wolf won woo woods woody worth wren xi ye yen young yuk zen zephyr zinnia
