package bestiary

// SetFlying sets whether the creature flies. Passing false also clears its flying movement rate.
func (c *Creature) SetFlying(flying bool) {
	if c.Flying = flying; !flying {
		c.Fly = 0
	}
}

// SetMindless sets whether the creature is mindless. Passing false for a mindless creature makes its intelligence
// unknown.
func (c *Creature) SetMindless(mindless bool) {
	if mindless {
		c.Intelligence = Mindless
	} else if c.Intelligence == Mindless {
		c.Intelligence = ""
	}
}
