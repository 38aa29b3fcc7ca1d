# Second-hand copies of published tables; docs/personas.md has the sources and the method.
trait_correlations:  # van der Linden et al. 2010, observed
  openness: {conscientiousness: 0.14, extraversion: 0.31, agreeableness: 0.14, neuroticism: -0.12}
  conscientiousness: {extraversion: 0.21, agreeableness: 0.31, neuroticism: -0.32}
  extraversion: {agreeableness: 0.18, neuroticism: -0.26}
  agreeableness: {neuroticism: -0.26}

trait_value_correlations:  # Parks-Leduc, Feldman and Bardi 2015, corrected; the rest are taken as zero
  openness: {self_direction: 0.52, stimulation: 0.36, universalism: 0.33, tradition: -0.31, conformity: -0.27, security: -0.24}
  agreeableness: {benevolence: 0.61, universalism: 0.39, conformity: 0.26, tradition: 0.22, power: -0.42}
  extraversion: {stimulation: 0.36, power: 0.31, achievement: 0.31, hedonism: 0.20}
  conscientiousness: {security: 0.37, conformity: 0.27, achievement: 0.17}

# Women's mean minus men's, in SDs.
sex_differences: {neuroticism: 0.40, agreeableness: 0.58}

# Correlation with age. The directions are published; the sizes are our choice.
age_trends: {tradition: 0.2, stimulation: -0.2}

# Correlation of two values' residuals is this times the cosine of their angle on the circle. Our choice.
circle_strength: 0.6

traits:  # how the sheet words a score, from very low to very high
  openness: [set in your ways and literal-minded, practical more than imaginative, as curious as most, curious and imaginative, endlessly curious and full of ideas]
  conscientiousness: [scattered and forever late, easygoing about plans, as organised as most, organised and dependable, meticulous and strict with yourself]
  extraversion: [very quiet and private, reserved, as sociable as most, outgoing, loud and hungry for company]
  agreeableness: [blunt and suspicious, frank and a little prickly, as easy to get on with as most, warm and trusting, very gentle and forgiving]
  neuroticism: [unshakeably calm, even-tempered, as prone to worry as most, quick to worry, anxious and easily hurt]

values:
  self_direction:
    meaning: independence (freedom of thought and action)
    telltales: [independen, freedom, self-direct]
  stimulation:
    meaning: excitement (novelty, risk and adventure)
    telltales: [excit, novelty, risk, adventur, stimulat]
  hedonism:
    meaning: pleasure (enjoyment and comfort)
    telltales: [pleasur, enjoy, comfort, hedonis]
  achievement:
    meaning: achievement (ambition, success and recognition)
    telltales: [achiev, ambiti, success, recognition]
  power:
    meaning: power (wealth, status and authority)
    telltales: [power, wealth, status, authorit]
  security:
    meaning: security (safety and stability)
    telltales: [secur, safe, stabil, stable]
  conformity:
    meaning: conformity (obeying rules and offending nobody)
    telltales: [conform, obey, obedien, rule, offend]
  tradition:
    meaning: tradition (customs, heritage and faith)
    telltales: [tradition, customs, customary, heritage, faith]
  benevolence:
    meaning: benevolence (loyalty and kindness to those close to you)
    telltales: [benevolen, loyal, kindness]
  universalism:
    meaning: universalism (equality, justice and protecting nature)
    telltales: [universal, equality, justice, protect, nature]
