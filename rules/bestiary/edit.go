package bestiary

// SetFlying says whether the creature flies. One that does not loses its flying move.
func (c *Creature) SetFlying(flying bool) {
	if c.Flying = flying; !flying {
		c.Fly = 0
	}
}

// SetMindless says whether the creature is mindless. One that stops being so has no known intelligence.
func (c *Creature) SetMindless(mindless bool) {
	if mindless {
		c.Intelligence = Mindless
	} else if c.Intelligence == Mindless {
		c.Intelligence = ""
	}
}
