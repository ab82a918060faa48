code: it
name: Italian
# The commonest short words. None is also common in English.
frequent: >-
  il lo la gli le un una uno di del della dei delle dello da dal al alla ai nel nella sul sulla con su tra fra e è
  che chi cosa cos qual quale quali quanto quanti quando dove perché non mi ti si ci io mio mia miei tuo sono sei
  ho hai ha essere fare fa fai faccio posso puoi può vorrei voglio devo dammi dimmi scrivi spiega spiegami
  traduci ciao grazie questo questa più molto anche ma se anni giorni ricetta significa differenza consigli nn cmq
# Words of neighbouring languages that this one lacks.
foreign: amb els això și să pentru cum este sunt îmi
